import { nameOf } from "../players/names";
import { ScoreSheet } from "../scores/ScoreSheet";
import type { PageProps } from "./pages";

export function Scores({ live: { table } }: PageProps) {
  const totals = table.view?.seats.map(({ score }, seat) => ({ name: nameOf(table, seat), score }));
  return totals ? <ScoreSheet table={table} totals={totals} /> : null;
}
