import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { cardSound } from "../../device/sound";
import { animationsAreOn, FLIGHT_MS, fly, spot } from "../../ui/cards/flight";
import { readMove, WILD } from "../../ui/cards/notation";
import { skippedBy } from "../log/describe";
import { skippedAtDeal } from "../log/turnedUpSkip";

// A rival's card is unexpected and has further to go, so it gets longer than one's own.
const RIVAL_MS = 340;
// After a reconnection there may be many new moves, too many to follow if they all flew.
const MOST_AT_ONCE = 4;

type Lifted = (DOMRect | undefined)[];

/** Flies the cards of the deal, and of each move as it enters the log. */
export function useFlights(table: DealtTable, liftedFrom: RefObject<Lifted | null>) {
  const { log } = table.view;
  const flown = useRef<number>(null);
  useLayoutEffect(() => {
    const fresh = log.slice(flown.current ?? log.length);
    if (flown.current === null && log.length === 0) flyDeal(table);
    flown.current = log.length;
    if (fresh.length === 0 || fresh.length > MOST_AT_ONCE) return;
    if (!document.hidden) cardSound();
    // New groups size their cards after this render, and before the next frame.
    requestAnimationFrame(() => {
      for (const entry of fresh) flyMove(table, entry, liftedFrom.current ?? []);
    });
  });
}

/** A seat's fan of cards or, where there is no room for that, its count of them. */
function handOf(seat: number): Element | null {
  const last = spot(`hand-${seat}`)?.querySelector("i:last-child");
  return last?.clientWidth ? last : spot(`seat-${seat}`);
}

const boxOf = (name: string) => spot(name)?.getBoundingClientRect();

/** Shakes a seat as a Skip lands, since the turn that it misses may pass in an instant. */
function shakeSeat(seat: number, delay: number) {
  if (!animationsAreOn()) return;
  const translate = ["0", "-6px", "6px", "-4px", "4px", "0", "0", "0"];
  const flash = { translate, backgroundColor: ["#a5222f", "#a5222f", "var(--felt-deep)"] };
  document.querySelector(`.seat[data-seat="${seat}"]`)?.animate(flash, { duration: 900, delay });
}

function flyDeal(table: DealtTable) {
  for (const [seat, { cards }] of table.view.seats.entries()) {
    if (seat === table.seat || cards === 0) continue;
    for (const round of [0, 1, 2]) {
      const delay = round * 120 + seat * 25;
      fly({ card: null, from: boxOf("deck"), to: handOf(seat), ms: RIVAL_MS, delay });
    }
  }
  const skipped = skippedAtDeal(table);
  if (skipped !== null) shakeSeat(skipped, RIVAL_MS);
}

function flyMove(table: DealtTable, entry: LogEntry, lifted: Lifted) {
  const move = readMove(entry.move);
  const mine = entry.seat === table.seat;
  const ms = mine ? FLIGHT_MS : RIVAL_MS;
  const hand = handOf(entry.seat);
  const from = (index: number) => (mine && lifted[index]) || hand?.getBoundingClientRect();
  const cardsAt = (name: string) => [...(spot(name)?.querySelectorAll(".card") ?? [])];

  if (move.verb === "draw" && !mine) {
    const pile = move.from === "deck" ? "deck" : "pile";
    fly({ card: entry.card ?? null, from: boxOf(pile), to: hand, ms: ms * 1.3 });
  } else if (move.verb === "discard") {
    fly({ card: move.card, from: from(0), to: cardsAt("pile").at(-1), ms });
    const skipped = skippedBy(table, entry);
    if (skipped !== null) shakeSeat(skipped, ms);
  } else if (move.verb === "hit") {
    const cards = table.view.seats[move.seat]?.groups[move.group]?.cards ?? [];
    const index = move.end === "low" ? 0 : cards.lastIndexOf(move.card);
    fly({ card: move.card, from: from(0), to: cardsAt(`${move.seat}.${move.group}`)[index], ms });
  } else if (move.verb === "swap") {
    const cards = table.view.seats[move.seat]?.groups[move.group]?.cards ?? [];
    const place = cardsAt(`${move.seat}.${move.group}`)[cards.lastIndexOf(move.card)];
    fly({ card: move.card, from: from(0), to: place, ms });
    // One's own wild slides into the hand, as a drawn card does.
    if (!mine) fly({ card: WILD, from: place?.getBoundingClientRect(), to: hand, ms, delay: ms });
  } else if (move.verb === "lay") {
    const laid = table.view.seats[entry.seat]?.groups.flatMap(({ cards }, group) =>
      cards.map((card, index) => ({ card, to: cardsAt(`${entry.seat}.${group}`)[index] })),
    );
    for (const [index, flight] of laid?.entries() ?? []) {
      fly({ ...flight, from: from(index), ms, delay: index * 25 });
    }
  }
}
