import type { HandReplay, LogEntry, OpenSeat, ReplayStep } from "../../api/generated/protocol";
import type { CardCode, DealtTable, PastGame } from "../../api/shapes";
import { unscored } from "../../table/board/useUnscored";
import { describeMove } from "../../table/log/describe";
import { describeTurnedUpSkip } from "../../table/log/turnedUpSkip";
import { who } from "../../table/players/names";
import { t } from "../../text/catalogue";
import { sayList, saySentences } from "../../text/formats";
import { cardName, readMove } from "../../ui/cards/notation";

/** One point in a hand, in the form that the table's components draw. */
export interface Moment {
  table: DealtTable;
  held: CardCode[][];
  step: ReplayStep;
  index: number;
  last: number;
  sentence: string;
}

export function momentOf(game: PastGame, { steps, whole }: HandReplay, index: number): Moment {
  const soFar = steps.slice(0, index + 1);
  const step = soFar.at(-1) as ReplayStep;
  const seats = seatsAfter(soFar);
  const isScored = step.step === "deal" || step.step === "over";
  const log = soFar.flatMap(({ played }) => played ?? []);
  const table = {
    ...game,
    // Who was away or had left at the end says nothing about this moment.
    seats: game.seats.map((occupant) => ({ ...occupant, left: false, covered: false })),
    connected: [...seats.keys()],
    groups: seats.map(({ looks }) => looks),
    // The first step is the deal, and each later one is an entry of the log.
    skips: soFar.flatMap(({ skipped: seat }, at) =>
      seat === null ? [] : { entry: at === 0 ? null : at - 1, seat },
    ),
    // The seat that is lit is the one that the sentence is about.
    view: {
      ...step,
      rules: game.terms.rules,
      seat: game.seat,
      seats: isScored ? unscored(seats, seatsAfter(soFar.slice(0, -1))) : seats,
      log,
      cards: [],
      step: "play" as const,
      turn: step.played?.seat ?? null,
    },
  };
  const last = steps.length - 1;
  const event = step.played ? sayMove(table, step, step.played) : sayDeal(table, step);
  const sentence = saySentences(event, index === last && sayEnding(table, step, whole));
  return {
    table,
    held: seats.map(({ held }) => held),
    step,
    index,
    last,
    sentence,
  };
}

function seatsAfter(steps: ReplayStep[]): OpenSeat[] {
  return Object.assign([], ...steps.map(({ seats }) => seats));
}

function sayDeal(table: DealtTable, { dealer, discards: [top], skipped }: ReplayStep) {
  const actor = who(table, dealer);
  if (skipped !== null) {
    const clause = describeTurnedUpSkip(table, skipped);
    return saySentences(t("replay-dealt", actor), t("full-stop", { clause }));
  }
  return top
    ? t("replay-dealt-and-turned-up", { ...actor, card: cardName(top) })
    : t("replay-dealt", actor);
}

function sayMove(table: DealtTable, { drawn }: ReplayStep, played: LogEntry) {
  const actor = who(table, played.seat);
  if (drawn && !played.card) return t("replay-drew", { ...actor, card: cardName(drawn) });
  if (readMove(played.move).verb !== "lay")
    return t("full-stop", { clause: describeMove(table, played) });
  const groups = table.groups[played.seat]?.map(({ label }) => label) ?? [];
  return t("replay-laid", { ...actor, groups: sayList(groups) });
}

function sayEnding(table: DealtTable, { hand }: ReplayStep, whole: boolean): string {
  if (!whole) return t("replay-end-rules-changed");
  const result = table.sheet.find((line) => line.hand === hand);
  if (!result) return t("replay-end-left");
  return result.out === null ? t("replay-end-called-off") : t("replay-end-out");
}
