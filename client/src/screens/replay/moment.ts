import type { OpenSeat, PastGame, PastHand, Step } from "../../api/pastGames";
import type { CardCode, DealtTable, LogEntry } from "../../api/protocol";
import { unscored } from "../../table/board/useUnscored";
import { describeMove } from "../../table/log/describe";
import { describeTurnedUpSkip, skippedAtDeal } from "../../table/log/turnedUpSkip";
import { nameOf } from "../../table/players/names";
import { listed } from "../../text/words";
import { cardName, readMove } from "../../ui/cards/notation";

/** One point in a hand, in the form that the table's components draw. */
export interface Moment {
  table: DealtTable;
  /** The same with the step and turn that really came next, which tell whom a Skip fell on. */
  after: DealtTable;
  held: CardCode[][];
  step: Step;
  index: number;
  last: number;
  sentence: string;
  /** The seat that a Skip turned up at the deal fell on. */
  skipped: number | null;
}

export function momentOf(game: PastGame, { steps, whole }: PastHand, index: number): Moment {
  const soFar = steps.slice(0, index + 1);
  const step = steps[index] ?? steps[0];
  const seats = seatsAfter(soFar);
  const isScored = step.step === "deal" || step.step === "over";
  const skipped = skippedAtDeal({ ...steps[0], seats: seatsAfter([steps[0]]), log: [], cards: [] });
  const log = soFar.flatMap(({ played }) => played ?? []);
  const table = {
    ...game,
    // Who was away or had left at the end says nothing about this moment.
    seats: game.seats.map((occupant) => ({ ...occupant, left: false, covered: false })),
    connected: [...seats.keys()],
    groups: seats.map(({ looks }) => looks),
    // The seat that is lit is the one that the sentence is about.
    view: {
      ...step,
      seats: isScored ? unscored(seats, seatsAfter(soFar.slice(0, -1))) : seats,
      log,
      cards: [],
      step: "play" as const,
      turn: step.played?.seat ?? null,
    },
  };
  const after = { ...table, view: { ...table.view, step: step.step, turn: step.turn } };
  const last = steps.length - 1;
  const event = step.played ? happening(after, step, step.played) : dealing(table, step, skipped);
  const sentence = `${event}.${index === last ? ` ${ending(table, step, whole)}` : ""}`;
  return {
    table,
    after,
    held: seats.map(({ held }) => held),
    step,
    index,
    last,
    sentence,
    skipped,
  };
}

function seatsAfter(steps: Step[]): OpenSeat[] {
  return Object.assign([], ...steps.map(({ seats }) => seats));
}

function dealing(table: DealtTable, { dealer, discards: [top] }: Step, skipped: number | null) {
  const dealt = `${nameOf(table, dealer)} dealt`;
  if (skipped !== null) return `${dealt}. ${describeTurnedUpSkip(table, skipped)}`;
  return top ? `${dealt}, and turned up the ${cardName(top)}` : dealt;
}

function happening(table: DealtTable, { drawn }: Step, played: LogEntry) {
  const name = nameOf(table, played.seat);
  if (drawn && !played.card) return `${name} drew the ${cardName(drawn)} from the deck`;
  if (readMove(played.move).verb !== "lay") return describeMove(table, played);
  return `${name} laid ${listed(table.groups[played.seat]?.map(({ label }) => label) ?? [])}`;
}

function ending(table: DealtTable, { hand }: Step, whole: boolean): string {
  if (!whole) return "The rules have changed since, so the rest of this hand cannot be shown.";
  const result = table.sheet.find((line) => line.hand === hand);
  if (!result) return "Everyone left here.";
  return result.out === null ? "The hand was called off." : "That was the last card.";
}
