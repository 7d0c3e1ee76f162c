import type { GameReview, ReviewedSeat, ReviewNote } from "../../../api/generated/protocol";
import { distinctName, SHORT_NAME_EMS } from "../../../table/players/names";

export const KINDS = ["mistakes", "finds", "tips"] as const;
export type Kind = (typeof KINDS)[number];

export interface Note extends ReviewNote {
  kind: Kind;
  /** Its place among all of a seat's notes, from 1. */
  number: number;
}

/** Someone whose moves were reviewed, with a name that no other has. */
export interface Reviewed extends ReviewedSeat {
  notes: Note[];
}

export function everyoneIn({ seats, earlier }: GameReview): Reviewed[] {
  const all = [...seats, ...earlier];
  return all.map((each, at) => ({
    ...each,
    name: distinctName({ seats: all }, at, SHORT_NAME_EMS),
    notes: KINDS.flatMap((kind) => each[kind].map((note) => ({ ...note, kind }))).map(
      (note, index) => ({ ...note, number: index + 1 }),
    ),
  }));
}

/** The move that the coach likes. */
export function praised(note: Note): string {
  return note.kind === "finds" ? note.move : note.better;
}
