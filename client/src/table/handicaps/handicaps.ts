// Head starts, and hints that only some seats have.
import type { Rules, TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { who } from "../players/names";

export function headStartIn(rules: Rules): number[] {
  return (rules.head_start as number[] | undefined) ?? [];
}

/** How many phases this seat begins with done. */
export function headStartOf(rules: Rules, seat: number): number {
  return headStartIn(rules)[seat] ?? 0;
}

/** A head start is for one table's players, so rules that go elsewhere leave it behind. */
export function withoutHeadStart<Given extends object>(rules: Given): Given {
  return { ...rules, head_start: undefined };
}

/** Whether the reader may ask for hints. */
export function hasHints({ seats, seat }: TableView): boolean {
  return Boolean(seats[seat ?? -1]?.hints);
}

/** Whether this seat has hints that others lack. */
export function hasOwnHints({ seats, hints }: TableView, seat: number): boolean {
  return !hints && Boolean(seats[seat]?.hints);
}

export function sayHeadStarts(table: TableView): string[] {
  return table.seats.flatMap((_, seat) => {
    const count = headStartOf(table.terms.rules, seat);
    return count ? t("handicap-head-start", { ...who(table, seat), count }) : [];
  });
}

export function sayOwnHints(table: TableView): string[] {
  return table.seats.flatMap((_, seat) =>
    hasOwnHints(table, seat) ? t("handicap-hints", who(table, seat)) : [],
  );
}
