import type { CardCode } from "../../api/shapes";
import { numberOf, suitOf } from "../../ui/cards/notation";

/** A card in the hand. The id tells identical cards apart. */
export interface Held {
  id: number;
  card: CardCode;
}

export type Sort = "number" | "colour";

const SUITS = "RBGYWS";

export function sorted(hand: Held[], by: Sort): Held[] {
  const suit = ({ card }: Held) => SUITS.indexOf(suitOf(card));
  const number = ({ card }: Held) => numberOf(card) ?? 99;
  const [first, second] = by === "number" ? [number, suit] : [suit, number];
  return hand.toSorted((a, b) => first(a) - first(b) || second(a) - second(b));
}

export function isSorted(hand: Held[], by: Sort): boolean {
  return sorted(hand, by).every((held, at) => held === hand[at]);
}

/** A sorted hand stays sorted. In an order of the player's own, new cards go at the end. */
export function joined(hand: Held[], added: Held[], by: Sort): Held[] {
  const all = [...hand, ...added];
  return isSorted(hand, by) ? sorted(all, by) : all;
}

export function moved<Item extends { id: number }>(hand: Item[], id: number, to: number): Item[] {
  const held = hand.filter((item) => item.id === id);
  return hand.filter((item) => item.id !== id).toSpliced(Math.max(to, 0), 0, ...held);
}

/** The hand in the order of `cards`, joined by any that are not listed. */
export function inOrderOf(hand: Held[], cards: CardCode[], by: Sort): Held[] {
  const rest = sorted(hand, by);
  const listed = cards.flatMap((card) => {
    const index = rest.findIndex((held) => held.card === card);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return joined(listed, rest, by);
}

/** Which held cards are among `cards`, trying them in order, and which of `cards` are new. */
export function matched(hand: Held[], cards: CardCode[]): { ids: number[]; added: CardCode[] } {
  const added = [...cards];
  const ids = hand.flatMap(({ id, card }) => {
    const index = added.indexOf(card);
    if (index < 0) return [];
    added.splice(index, 1);
    return [id];
  });
  return { ids, added };
}
