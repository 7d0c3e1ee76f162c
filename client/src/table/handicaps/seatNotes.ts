import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { hasOwnHints, headStartOf } from "./handicaps";

/** How a seat's game differs from the others', as short notes under its name. */
export function seatNotes(table: TableView, seat: number): string[] {
  const { joined, took_over } = table.seats[seat] ?? {};
  const count = headStartOf(table.terms.rules, seat);
  return [
    took_over && t("late-took-over-note", { name: took_over.name, hand: took_over.hand }),
    joined && t("late-joined-note", { hand: joined }),
    count > 0 && t("handicap-head-start-note", { count }),
    hasOwnHints(table, seat) && t("handicap-hints-note"),
  ].flatMap((note) => note || []);
}
