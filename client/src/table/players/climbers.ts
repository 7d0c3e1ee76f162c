import type { HandResult } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { nameOf } from "./names";
import { pieceOf } from "./SeatPawn";

/** The seats for a ladder. `hand` marks those that have just climbed. */
export function climbersOf(table: DealtTable, hand?: HandResult) {
  return table.view.seats.map(({ done, score, place }, seat) => ({
    ...pieceOf(table, seat),
    score,
    place,
    name: nameOf(table, seat),
    done: done.length,
    climbed: hand?.seats[seat]?.climbed,
  }));
}
