// The log names seats, and a seat may change hands in the middle of it.
import type { LogEntry, TableView } from "../../api/generated/protocol";

/** The table with those who had its seats before these takeovers. */
export function before<Table extends TableView>(
  table: Table,
  takeovers: TableView["takeovers"],
): Table {
  const holderOf = (seat: number | null) => takeovers.find((each) => each.seat === seat);
  const seats = table.seats.map((chair, seat) => {
    const { kind, name, face } = holderOf(seat) ?? chair;
    return { ...chair, kind, name, face };
  });
  return { ...table, seats, seat: holderOf(table.seat) ? null : table.seat };
}

/** The table with those who had its seats at a move of this hand, or with no move at the deal. */
export function asAt<Table extends TableView>(table: Table, entry?: LogEntry): Table {
  if (table.takeovers.length === 0) return table;
  const index = entry && table.view ? table.view.log.indexOf(entry) : -1;
  return before(
    table,
    table.takeovers.filter(({ entries }) => entries > index),
  );
}

/** The moves of this hand that a seat's present holder has made. */
export function movesOf({ view, takeovers }: TableView, seat: number): LogEntry[] {
  const since = takeovers.findLast((each) => each.seat === seat)?.entries;
  return view?.log.slice(since).filter((entry) => entry.seat === seat) ?? [];
}
