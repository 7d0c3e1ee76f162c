import type { DealtTable, SeatView } from "../../api/protocol";
import { count, ordinal } from "../../text/words";
import { cardName, movesLike, SKIP } from "../../ui/cards/notation";
import type { Held } from "../hand/order";
import { describeAdvice, news } from "../log/describe";
import { dealNews } from "../log/turnedUpSkip";
import { nameOf, SHORT_NAME_EMS } from "../players/names";
import { isCovered } from "../players/presence";
import type { Turn } from "./useTurn";

type Sentences = [lead: string, advice: string];

const CHOICES = { throw: "Throw it anyway,", target: "Choose a rival,", end: "Choose an end," };

/** What the prompt says. */
export function promptText(table: DealtTable, turn: Turn, carried?: Held): Sentences {
  const { view } = table;
  if (view.step === "deal" || view.turn === null) {
    const out = table.sheet.at(-1)?.out ?? null;
    return [out === null ? "The hand is over." : `${nameOf(table, out)} went out!`, placed(table)];
  }
  if (isCovered(table) && !placed(table))
    return ["You were away.", "An AI player is standing in for you."];
  if (turn.hint) return [`${describeAdvice(table, turn.hint.move)}.`, turn.hint.reason];
  if (view.turn !== table.seat)
    return [`${nameOf(table, view.turn, SHORT_NAME_EMS)}’s turn.`, meanwhile(table)];
  if (view.step === "choose" || view.step === "draw")
    return ["Your turn.", joined(dealNews(table), toStart(table))];
  return afterDrawing(table, turn, carried);
}

export function whileOffline(table: DealtTable): Sentences {
  const holdsCards = table.view.cards.length > 0;
  const safe = holdsCards ? "Your seat and your cards are safe." : "";
  return ["Reconnecting…", placed(table) || safe];
}

function toStart({ view, offers }: DealtTable): string {
  if (view.step === "choose") return "Choose a phase for this hand.";
  const top = offers?.moves.includes("draw discard") && view.discards.at(-1);
  return `Draw from the deck${top ? `, or take the ${cardName(top)}` : ""}.`;
}

function afterDrawing(table: DealtTable, turn: Turn, carried?: Held): Sentences {
  const { view, offers } = table;
  const [card, ...more] = turn.selected;
  if (turn.question?.about === "lay")
    return ["Lay these,", "or select the cards that you want to use."];
  if (turn.question) return [CHOICES[turn.question.about], "or pick another card."];
  if (offers?.lay) {
    if (more.length > 0) return ["Your pick.", "Select every card of the phase, then lay them."];
    return ["You have your phase!", "Lay it down."];
  }
  if (carried && turn.fits(carried)) return ["It fits.", "Drop it on a lit group."];
  if (carried) return ["Drop it on the discards", "to end your turn."];
  if (card && turn.fits(card)) return ["It fits.", "Pick a lit group to add it to."];
  if (card) return ["Press Discard", `to ${whatThrowingDoes(table, card)}.`];
  if (view.cards.length === 1)
    return ["Pick a card to discard.", "It is your last, so you go out."];
  if (movesLike(offers?.moves ?? [], "hit").length > 0)
    return ["Add cards that fit", "to the groups, then discard one."];
  if (view.step === "discard")
    return ["Pick a card to discard.", "You may add to groups from your next turn."];
  return ["Pick a card to discard.", shortBy(table)];
}

function whatThrowingDoes({ view, seat, offers }: DealtTable, { card }: Held): string {
  if (view.cards.length === 1) return `throw the ${cardName(card)} and go out`;
  if (offers?.calls_off) return `throw the ${cardName(card)} and end the hand`;
  const canMiss = view.seats.some(({ place, skipped }, at) => at !== seat && !place && !skipped);
  if (card === SKIP && canMiss) return "make a rival miss a turn";
  return `throw the ${cardName(card)} and end your turn`;
}

function meanwhile(table: DealtTable): string {
  const mine = ownSeat(table);
  if (!mine) return joined("You are watching.", dealNews(table));
  if (mine.place) {
    const rest = table.view.playoff ? "playoff" : "rest";
    const watching = `You finished ${ordinal(mine.place)}, and are watching the ${rest}.`;
    return joined(watching, dealNews(table));
  }
  if (mine.skipped) return "You are skipped, and will miss your next turn.";
  const latest = news(table) ?? dealNews(table);
  if (latest) return latest;
  if (mine.groups.length > 0) return "Your phase is down: now empty your hand.";
  return table.offers?.missing === 0 ? "Your phase is ready to lay." : shortBy(table);
}

function placed(table: DealtTable): string {
  const place = ownSeat(table)?.place;
  return place ? `You finished ${ordinal(place)}.` : "";
}

function shortBy(table: DealtTable): string {
  const { offers, view, guide } = table;
  if (!offers?.missing) return "";
  const phase = guide.phases[(ownSeat(table)?.phase ?? 0) - 1];
  // A newcomer does not yet know what a phase is.
  const goal = view.hand === 1 && phase && phase.groups.length <= 2 ? phase.text : "your phase";
  return `You are ${count(offers.missing, "card")} short of ${goal}.`;
}

function ownSeat({ view, seat }: DealtTable): SeatView | undefined {
  return seat === null ? undefined : view.seats[seat];
}

function joined(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(" ");
}
