import type { ChairView } from "../../api/generated/protocol";
import { shownName } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { shortened } from "./shortening";

// Two lines of the narrowest seat, in the smallest type that is easy to read.
export const SHORT_NAME_EMS = 14;

/** Who sits where, at a table or on a score pad. `seat` is the reader's. */
export interface Seating {
  seat: number | null;
  /** The reader only looks from that seat, as in the review of another's move. */
  isBorrowed?: boolean;
  seats: Pick<ChairView, "name" | "face" | "kind" | "joined">[];
}

/** Whether this seat is called "You". */
export function isReader(table: Seating, seat: number): boolean {
  return seat === table.seat && !table.isBorrowed;
}

/** A seat's name in a sentence. */
export function nameOf(table: Seating, seat: number, ems = Infinity): string {
  if (isReader(table, seat)) return t("you");
  return distinctName(table, seat, ems);
}

/** Seats as a list names them. Among others the reader comes last, and so has no capital. */
export function listed(table: Seating, seats: number[], ems?: number) {
  const isLast = (seat: number) => seats.length > 1 && isReader(table, seat);
  return seats
    .toSorted((a, b) => Number(isLast(a)) - Number(isLast(b)))
    .map((seat) => ({ seat, name: isLast(seat) ? t("you-in-list") : nameOf(table, seat, ems) }));
}

/** In a notice, the name of one who has no seat. */
export function shortName(name: string): string {
  return shortened(shownName(name), SHORT_NAME_EMS);
}

/** Names may repeat, so the second Ann at a table is "Ann (2)". A rival called "You" is a second too. */
export function distinctName(
  { seats }: { seats: Pick<ChairView, "name">[] },
  seat: number,
  ems = Infinity,
): string {
  const names = seats.map(({ name }) => name && shownName(name));
  const name = names[seat] ?? t("name-of-empty-seat", { number: seat + 1 });
  const earlier = [t("you"), ...names.slice(0, seat).map((other) => other ?? "")];
  const alike = (other: string) =>
    shortened(other, ems).toLowerCase() === shortened(name, ems).toLowerCase();
  const namesakes = earlier.filter(alike).length;
  if (namesakes === 0) return shortened(name, ems);
  return t("name-repeated", { name: shortened(name, ems - 2), number: namesakes + 1 });
}

export interface Who {
  name: string;
  you: boolean;
}

/** The parameters of a message about a seat, whose grammar may differ if that is the reader's. */
export function who(table: Seating, seat: number, ems?: number): Who {
  return { name: nameOf(table, seat, ems), you: isReader(table, seat) };
}
