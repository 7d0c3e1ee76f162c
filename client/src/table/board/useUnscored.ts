import { useRef } from "preact/hooks";
import type { SeatView } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";

/** The table with phases, points and places as they stood in the hand, even once it is over. */
export function useUnscored(table: DealtTable): DealtTable {
  const { view } = table;
  const during = useRef(view.seats);
  if (view.step !== "deal" && view.step !== "over") {
    during.current = view.seats;
    return table;
  }
  return { ...table, view: { ...view, seats: unscored(view.seats, during.current) } };
}

/** The cards of the seats `after` a hand's last move, with all else as it was `before`. */
export function unscored(after: SeatView[], before: SeatView[]): SeatView[] {
  return after.map((seat, index) => ({
    ...(before[index] ?? seat),
    cards: seat.cards,
    groups: seat.groups,
  }));
}
