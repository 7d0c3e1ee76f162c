import type { Rules } from "../../../../api/generated/protocol";
import { headStartOf } from "../../../../table/handicaps/handicaps";

/** The longest head start that these terms allow. It leaves a phase to do. */
export function longestHeadStart(rules: Rules, stake: number): number {
  return stake > 0 || rules.advance === "always" ? 0 : rules.phases.length - 1;
}

/** One for each of the table's seats. */
export function headStarts(rules: Rules, seats: unknown[]): number[] {
  return seats.map((_, seat) => headStartOf(rules, seat));
}
