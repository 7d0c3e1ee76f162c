import { useEffect, useRef, useState } from "preact/hooks";
import type { CardCode, DealtTable } from "../../api/shapes";
import type { Attempt } from "../../api/useTable";
import { recall, remember } from "../../device/storage";
import { readMove, WILD } from "../../ui/cards/notation";
import { type Held, inOrderOf, isSorted, joined, matched, moved, type Sort, sorted } from "./order";

export interface HandOrder {
  /** The hand as it will be if the pending move is accepted. */
  cards: Held[];
  /** A card on its way from a pile or a group; its face is unknown if it comes from the deck. */
  arriving: { id: number; card: CardCode | null } | null;
  drawn: number | null;
  nextSort: Sort;
  sort(): void;
  move(id: number, to: number): void;
}

const orderKey = (code: string) => `order:${code}`;

/** What is kept for a table. One that has no sort of its own starts with the last one used. */
function savedAt(key: string): { deal: string; order: string; sort?: Sort } {
  return recall(key, { deal: "", order: "" });
}

export function forgetOrder(code: string) {
  remember(orderKey(code), null);
}

/** Keeps the player's own order of the cards, through draws and reloads, and across tabs. */
export function useHand(table: DealtTable, pending: Attempt | null): HandOrder {
  const { view } = table;
  const key = orderKey(table.code);
  const deal = `${table.game}.${view.hand}`;
  const [, redraw] = useState({});
  const hand = useRef({
    held: [] as Held[],
    spending: [] as number[],
    sort: savedAt(key).sort ?? recall<Sort>("sort", "number"),
    nextId: 0,
    drawn: null as number | null,
  }).current;

  // Of two identical cards, the one that was played must be the one to go.
  const isSpending = ({ id }: Held) => Number(hand.spending.includes(id));
  const { ids, added } = matched(
    hand.held.toSorted((a, b) => isSpending(a) - isSpending(b)),
    view.cards,
  );
  const fresh = hand.nextId === 0;
  hand.held = joined(
    hand.held.filter(({ id }) => ids.includes(id)),
    added.map((card) => ({ id: hand.nextId++, card })),
    hand.sort,
  );
  if (fresh) hand.held = restored(hand, key, deal);
  hand.spending = pending?.spends ?? [];

  const last = view.log.at(-1);
  if (view.turn !== table.seat || view.step === "draw") hand.drawn = null;
  else if (last?.seat === table.seat && last.move.startsWith("draw")) {
    const copies = hand.held.filter(({ card }) => card === view.cards.at(-1));
    hand.drawn = Math.max(...copies.map(({ id }) => id));
  }

  const save = () => remember(key, { deal, order: written(hand.held), sort: hand.sort });
  // Only when a reload would need it: a needless save could undo another tab's newer order.
  useEffect(() => {
    const saved = savedAt(key);
    const unsaved = saved.deal !== deal || !saved.sort;
    const reloaded = restored(hand, key, deal);
    if (hand.held.length > 0 && (unsaved || written(reloaded) !== written(hand.held))) save();
  }, [view.cards]);
  useEffect(() => {
    const follow = (event: StorageEvent) => {
      if (event.key !== key) return;
      hand.sort = savedAt(key).sort ?? hand.sort;
      hand.held = restored(hand, key, deal);
      redraw({});
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key, deal, hand]);

  const face = pending ? gainedBy(pending.move, table) : undefined;
  const otherSort = hand.sort === "number" ? "colour" : "number";
  const nextSort = isSorted(hand.held, hand.sort) ? otherSort : hand.sort;
  return {
    cards: hand.held.filter((held) => !isSpending(held)),
    arriving: face === undefined ? null : { id: hand.nextId, card: face },
    drawn: hand.drawn,
    nextSort,
    sort() {
      hand.held = sorted(hand.held, nextSort);
      hand.sort = nextSort;
      remember("sort", nextSort);
      save();
      redraw({});
    },
    move(id, to) {
      hand.held = moved(hand.held, id, to);
      save();
      redraw({});
    },
  };
}

/** The card that an offered move brings to the hand, if any. Null is one from the deck. */
function gainedBy(text: string, { offers, view }: DealtTable): CardCode | null | undefined {
  const move = readMove(text);
  if (!offers?.moves.includes(text)) return undefined;
  if (move.verb === "draw") return move.from === "deck" ? null : view.discards.at(-1);
  return move.verb === "swap" ? WILD : undefined;
}

function written(held: Held[]): string {
  return held.map(({ card }) => card).join(" ");
}

function restored({ held, sort }: { held: Held[]; sort: Sort }, key: string, deal: string) {
  const saved = savedAt(key);
  return saved.deal === deal ? inOrderOf(held, saved.order.split(" "), sort) : held;
}
