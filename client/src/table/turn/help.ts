import type { Offers } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { movesLike, numberOf } from "../../ui/cards/notation";
import { type Held, matched, sorted } from "../hand/order";

/** The table for a player who has turned help off. */
export function withoutHelp(table: DealtTable): DealtTable {
  if (!table.offers) return table;
  return { ...table, offers: { ...table.offers, nearest: undefined, completes: undefined } };
}

/** The ids of the cards that make the nearest phase. */
export function cardsInPhase(offers: Offers | null, hand: Held[]): number[] {
  const cards = offers?.nearest?.flatMap((group) => group.cards.filter((card) => card !== null));
  return matched(hand, cards ?? []).ids;
}

/** What "Discard" throws while no card is selected: failing the offered one, the highest unmarked. */
export function spareCard(offers: Offers | null, hand: Held[]): Held | undefined {
  if (offers?.spare) return hand.findLast(({ card }) => card === offers.spare);
  if (!offers?.nearest || offers.lay || movesLike(offers.moves, "swap").length > 0)
    return undefined;
  const marked = cardsInPhase(offers, hand);
  const unmarked = hand.filter(({ id, card }) => numberOf(card) && !marked.includes(id));
  const highest = sorted(unmarked, "number").at(-1);
  return offers.moves.includes(`discard ${highest?.card}`) ? highest : undefined;
}
