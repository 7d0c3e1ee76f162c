import type { ChatMessage, TableView } from "../../api/generated/protocol";
import { shownName } from "../../api/visitor";
import { distinctName } from "../players/names";

// For an author who has left. Their bubble goes in the corner, and their face on grey.
const NO_SEAT = -1;

export function seatOf({ seat }: ChatMessage): number {
  return seat ?? NO_SEAT;
}

/** The second Ann is "Ann (2)" here too. A finished table may not have heard of a new name. */
export function authorAt(table: TableView, { seat, name }: ChatMessage): string {
  return seat !== null && table.seats[seat]?.name === name
    ? distinctName(table, seat)
    : shownName(name);
}
