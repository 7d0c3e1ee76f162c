// A game alone against AI players: what was last chosen for one, and starting one.
import { BREAKS, LEVELS, MOST_SEATS, STANDARD_PHASES } from "../../api/generated/limits";
import type { TermsRequest } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import type { Level, SeatKind } from "../../api/shapes";
import { arriveWith } from "../../api/useTable";
import { openTableAsAnyone } from "../../api/visitor";
import { go } from "../../device/address";
import { recall } from "../../device/storage";
import { skipWaiting } from "./autoStart";

export const RIVAL_NUMBERS = Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 1);
export const LENGTHS = BREAKS.map(({ minutes }) => minutes);

export type Minutes = (typeof BREAKS)[number]["minutes"];
export type Pace = NonNullable<TermsRequest["pace"]>;

/** The AI players that a lone human plays against. */
export interface Rivals {
  number: number;
  level: Level;
}

export function chosenRivals(): Rivals {
  const { number = 0, level } = recall<Partial<Rivals>>("rivals", {});
  return {
    number: RIVAL_NUMBERS.includes(number) ? number : 2,
    level: level && LEVELS.includes(level) ? level : "normal",
  };
}

export function chosenLength(): Minutes {
  const minutes = recall<number>("minutes", 0);
  return LENGTHS.find((each) => each === minutes) ?? 10;
}

export function chosenPace(): Pace {
  return recall<Pace>("pace", "normal");
}

/** As many of the phases as take about this long against these rivals. */
export function phasesFor(
  minutes: Minutes,
  { number }: Rivals,
  list: readonly string[] = STANDARD_PHASES,
  breaks: readonly { minutes: number; phases: readonly number[] }[] = BREAKS,
): string[] {
  const counts = breaks.find((each) => each.minutes === minutes)?.phases;
  return list.slice(0, counts?.[number - 1]);
}

/** Goes to a new game of about this length. It remembers no choice, and throws a refusal. */
export function playFor(minutes: Minutes, rivals: Rivals): Promise<void> {
  return playAgainst(rivals, { rules: { phases: phasesFor(minutes, rivals) } });
}

/** This is the first of two requests. The table's screen makes the other, in Shuffling.tsx. */
export async function playAgainst({ number, level }: Rivals, terms: TermsRequest) {
  const seats: SeatKind[] = ["human", ...Array(number).fill(level)];
  // One who is alone has hints anyway. This keeps them if a latecomer is let in.
  const table = await openTableAsAnyone({ ...terms, seats, pace: chosenPace(), hints: true });
  skipWaiting(table.code);
  arriveWith(table);
  go(pathTo("table", table));
}
