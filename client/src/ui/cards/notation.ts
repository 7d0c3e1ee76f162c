import type { GroupView } from "../../api/generated/protocol";
import type { CardCode, Face } from "../../api/shapes";
import { type Phrase, phrase } from "../../text/catalogue";

export const WILD = "W";
export const SKIP = "S";

export function suitOf(card: CardCode): string {
  return card.charAt(0);
}

export function numberOf(card: CardCode | Face): number | null {
  return Number(card.replace(/\D/, "")) || null;
}

export function colourOf(face: Face): string {
  return face.replace(/\d+/, "");
}

/** A card as a parameter of a message. */
export function cardPhrase(card: CardCode): Phrase {
  return phrase("card-name", { suit: suitOf(card), number: numberOf(card) ?? 0 });
}

/** A card's name, standing alone. */
export function cardName(card: CardCode): string {
  return `${cardPhrase(card)}`;
}

export type Move =
  | { verb: "deal" | "lay" | "unknown" }
  | { verb: "choose"; phase: number }
  | { verb: "draw"; from: "deck" | "discard" }
  | { verb: "hit"; card: CardCode; seat: number; group: number; end?: string }
  | { verb: "swap"; card: CardCode; seat: number; group: number }
  | { verb: "discard"; card: CardCode; target: number | null };

/** Reads a move as the server writes it. A server newer than this page may write unknown ones. */
export function readMove(text: string): Move {
  const [verb, first = "", second, end] = text.split(" ");
  switch (verb) {
    case "deal":
    case "lay":
      return { verb };
    case "choose":
      return { verb, phase: Number(first) };
    case "draw":
      return first === "deck" || first === "discard" ? { verb, from: first } : { verb: "unknown" };
    case "hit":
    case "swap": {
      const [seat = 0, group = 0] = (second ?? "").split(".").map(Number);
      return { verb, card: first, seat, group, end };
    }
    case "discard":
      return { verb, card: first, target: second ? Number(second) : null };
    default:
      return { verb: "unknown" };
  }
}

/** The group that a hit or a swap goes to, by its place in the notation: "2.1". */
export function groupOf(text: string): string | null {
  const move = readMove(text);
  return "group" in move ? `${move.seat}.${move.group}` : null;
}

/** Where in a group, drawn with these faces, lies the wild that an offered swap would take. */
export function wildFor(card: CardCode, cards: CardCode[], faces: Face[] = []): number {
  const number = numberOf(card);
  return cards.findIndex(
    (laid, at) => laid === WILD && (numberOf(faces[at] ?? "") ?? number) === number,
  );
}

export function writeLay(groups: GroupView[]): string {
  return `lay ${groups.map(({ cards }) => cards.join(" ")).join(" / ")}`;
}

/** The moves that start with these words: "discard S" finds "discard S 1" and "discard S 2". */
export function movesLike(moves: string[], words: string): string[] {
  return moves.filter((move) => `${move} `.startsWith(`${words} `));
}

/** The cards that a move takes from the hand. */
export function cardsOf(move: string): CardCode[] {
  return move.split(" ").filter((word) => /^[A-Z]/.test(word));
}
