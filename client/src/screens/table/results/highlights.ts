// What is worth telling about a game that is over. It reads only the score sheet and the places.

import type { HandResult, SeatResult } from "../../../api/generated/protocol";
import type { FinishedTable } from "../../../api/shapes";
import { isMade } from "../../../table/scores/made";

const MOST_HIGHLIGHTS = 3;

// Anything less is not worth telling.
const FEWEST_PHASES_BEHIND = 2;
const FEWEST_POINTS_BEHIND = 50;
const WIDEST_CLOSE_MARGIN = 15;
const SHORTEST_STREAK = 3;
const FEWEST_OUTS = 3;
const FEWEST_TRIES = 4;
const FEWEST_HEAVY_POINTS = 90;

export type Highlight = { seat: number } & (
  | { kind: "comeback"; behind: number; unit: "phases" | "points"; hand: number }
  | { kind: "close"; margin: number }
  | { kind: "flawless" | "streak"; hands: number }
  | { kind: "ambush"; hand: number }
  | { kind: "outs"; times: number }
  | { kind: "thrifty"; points: number }
  | { kind: "persistent"; phase: number; tries: number }
  | { kind: "heavy"; points: number; hand: number }
);

export type Game = Pick<FinishedTable, "sheet" | "result" | "seats" | "terms" | "decided_by">;

/** The rarest kinds first. */
const FINDERS: ((game: Game) => Highlight[])[] = [
  comeback,
  closeFinish,
  streak,
  thrifty,
  mostOuts,
  ambush,
  persistence,
  heaviestHand,
];

/** Up to three, about as many different players as can be. */
export function highlightsOf(game: Game): Highlight[] {
  // An AI player played part of a seat that was left or taken over, so its feats are nobody's.
  const found = FINDERS.flatMap((find) => find(game)).filter(
    ({ seat }) => !game.seats[seat]?.left_early && !game.seats[seat]?.took_over,
  );
  const chosen: Highlight[] = [];
  for (const mostForOneSeat of [1, 2]) {
    for (const highlight of found) {
      const isRepeat = chosen.some(({ kind }) => kind === highlight.kind);
      const hasHad = chosen.filter(({ seat }) => seat === highlight.seat).length;
      if (!isRepeat && hasHad < mostForOneSeat) chosen.push(highlight);
    }
  }
  return chosen.slice(0, MOST_HIGHLIGHTS);
}

function comeback(game: Game): Highlight[] {
  const seat = soleWinner(game);
  if (seat === null) return [];
  const { winner, advance } = game.terms.rules;
  const byPoints = winner === "lowest-score" || advance === "always";
  const played = scoredHands(game)
    .slice(0, -1)
    .filter(({ seats }) => seats[seat]);
  const gaps = played.map(({ hand, seats }) => {
    const standings = seats.map((line, at) => {
      if (!line) return -Infinity;
      return byPoints ? -line.score : doneAfter(game, at, hand);
    });
    return { hand, behind: Math.max(...standings) - (standings[seat] ?? 0) };
  });
  // Of equal gaps, the latest was the hardest to close.
  const [widest] = gaps.toSorted((a, b) => b.behind - a.behind || b.hand - a.hand);
  if (!widest || widest.behind < (byPoints ? FEWEST_POINTS_BEHIND : FEWEST_PHASES_BEHIND))
    return [];
  return [{ kind: "comeback", seat, unit: byPoints ? "points" : "phases", ...widest }];
}

/** Counted back from the end, since a seat with a head start, or a latecomer's, began with some. */
function doneAfter({ result, sheet }: Game, seat: number, hand: number): number {
  const later = sheet.filter((each) => each.hand > hand && each.seats[seat]?.climbed);
  return (result[seat]?.done ?? 0) - later.length;
}

function closeFinish(game: Game): Highlight[] {
  const seat = soleWinner(game);
  const second = game.result.find(({ place }) => place === 2);
  const wasOnPoints = ["points", "fewest-points", "lowest-score"].includes(game.decided_by ?? "");
  if (seat === null || !second || !wasOnPoints) return [];
  const margin = second.score - (game.result[seat]?.score ?? 0);
  return margin > 0 && margin <= WIDEST_CLOSE_MARGIN ? [{ kind: "close", seat, margin }] : [];
}

function streak(game: Game): Highlight[] {
  const longest = game.result.map((_, seat) => {
    let [run, hands] = [0, 0];
    const lines = linesOf(game, seat);
    for (const line of lines) {
      run = isMade(line) ? run + 1 : 0;
      hands = Math.max(hands, run);
    }
    return { kind: hands === lines.length ? "flawless" : "streak", seat, hands } as const;
  });
  return soleBest(longest, ({ hands }) => hands).filter(({ hands }) => hands >= SHORTEST_STREAK);
}

/** The fewest points, for someone who did not win. Sitting hands out would make that easy. */
function thrifty(game: Game): Highlight[] {
  const hands = scoredHands(game);
  if (hands.length < SHORTEST_STREAK || hands.some(({ seats }) => seats.includes(null))) return [];
  const totals = game.result.map(({ score, place }, seat) => ({ seat, points: score, place }));
  return soleBest(totals, ({ points }) => -points)
    .filter(({ place }) => place !== null && place > 1)
    .map(({ seat, points }) => ({ kind: "thrifty", seat, points }));
}

function mostOuts({ result, sheet }: Game): Highlight[] {
  const outs = result.map((_, seat) => {
    return { kind: "outs", seat, times: sheet.filter(({ out }) => out === seat).length } as const;
  });
  return soleBest(outs, ({ times }) => times).filter(({ times }) => times >= FEWEST_OUTS);
}

/** Going out before any rival has laid, which is everyday against a single one. */
function ambush(game: Game): Highlight[] {
  return scoredHands(game).flatMap(({ hand, out, seats }) => {
    const rivals = seats.flatMap((line, seat) => (line && seat !== out ? line : []));
    const isAmbush = out !== null && rivals.length > 1 && !rivals.some(({ laid }) => laid);
    return isAmbush ? { kind: "ambush", seat: out, hand } : [];
  });
}

function persistence(game: Game): Highlight[] {
  const made = game.result.flatMap((_, seat) => {
    const lines = linesOf(game, seat);
    return lines.flatMap(({ phase, climbed }) => {
      const tries = lines.filter((line) => line.phase === phase).length;
      return climbed && phase ? ({ kind: "persistent", seat, phase, tries } as const) : [];
    });
  });
  return made.filter(({ tries }) => tries >= FEWEST_TRIES).sort((a, b) => b.tries - a.tries);
}

function heaviestHand(game: Game): Highlight[] {
  const all = scoredHands(game).flatMap(({ hand, seats }) =>
    seats.map((line, seat) => ({ kind: "heavy", seat, hand, points: line?.points ?? 0 }) as const),
  );
  return soleBest(all, ({ points }) => points).filter(
    ({ points }) => points >= FEWEST_HEAVY_POINTS,
  );
}

function soleWinner({ result }: Game): number | null {
  const [seat, ...others] = result.flatMap(({ place }, at) => (place === 1 ? at : []));
  return seat === undefined || others.length > 0 || result[seat]?.no_win ? null : seat;
}

/** A playoff gives no points and no phases. */
function scoredHands({ sheet }: Game): HandResult[] {
  return sheet.filter(({ playoff }) => !playoff);
}

function linesOf(game: Game, seat: number): SeatResult[] {
  return scoredHands(game).flatMap(({ seats }) => seats[seat] ?? []);
}

/** The one with the highest measure, or none if that is shared. */
function soleBest<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const highest = Math.max(...items.map(measure));
  const best = items.filter((item) => measure(item) === highest);
  return best.length === 1 ? best : [];
}
