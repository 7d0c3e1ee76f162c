import type { OpenSeat, PastGame, PastHand, Step } from "../../api/pastGames";
import type { CardCode, DealtTable, LogEntry } from "../../api/protocol";
import { unscored } from "../../table/board/useUnscored";
import { describeMove } from "../../table/log/describe";
import { describeTurnedUpSkip, skippedAtDeal } from "../../table/log/turnedUpSkip";
import { nameOf } from "../../table/players/names";
import { t } from "../../text/catalogue";
import { sayList } from "../../text/formats";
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
  const event = step.played ? sayMove(after, step, step.played) : sayDeal(table, step, skipped);
  const sentence = index === last ? `${event} ${sayEnding(table, step, whole)}` : event;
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

function actor(table: DealtTable, seat: number) {
  return { you: seat === table.seat, name: nameOf(table, seat) };
}

function sayDeal(table: DealtTable, { dealer, discards: [top] }: Step, skipped: number | null) {
  const who = actor(table, dealer);
  if (skipped !== null) {
    const line = describeTurnedUpSkip(table, skipped);
    return `${t("replay-dealt", who)} ${t("replay-logged", { line })}`;
  }
  return top
    ? t("replay-dealt-and-turned-up", { ...who, card: cardName(top) })
    : t("replay-dealt", who);
}

function sayMove(table: DealtTable, { drawn }: Step, played: LogEntry) {
  const who = actor(table, played.seat);
  if (drawn && !played.card) return t("replay-drew", { ...who, card: cardName(drawn) });
  if (readMove(played.move).verb !== "lay")
    return t("replay-logged", { line: describeMove(table, played) });
  const groups = table.groups[played.seat]?.map(({ label }) => label) ?? [];
  return t("replay-laid", { ...who, groups: sayList(groups) });
}

function sayEnding(table: DealtTable, { hand }: Step, whole: boolean): string {
  if (!whole) return t("replay-end-rules-changed");
  const result = table.sheet.find((line) => line.hand === hand);
  if (!result) return t("replay-end-left");
  return result.out === null ? t("replay-end-called-off") : t("replay-end-out");
}
