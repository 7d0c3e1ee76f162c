import type { HandReplay, LogEntry, OpenSeat, ReplayStep } from "../../api/generated/protocol";
import type { CardCode, DealtTable, PastGame } from "../../api/shapes";
import { unscored } from "../../table/board/useUnscored";
import { describeMove } from "../../table/log/describe";
import { dealLines, type LogLine, moveLine } from "../../table/log/Log";
import { describeTurnedUpSkip } from "../../table/log/turnedUpSkip";
import { type Holders, holdersByStep } from "../../table/players/holders";
import { who } from "../../table/players/names";
import { headline } from "../../table/scores/outcome";
import { t } from "../../text/catalogue";
import { sayList, saySentences } from "../../text/formats";
import { cardPhrase, readMove } from "../../ui/cards/notation";
import { eventsOf, isScored } from "./events";

/** One point in a hand, in the form that the table's components draw. */
export interface Moment {
  table: DealtTable;
  held: CardCode[][];
  step: ReplayStep;
  index: number;
  last: number;
  sentence: string;
  log: LogLine[];
}

export function momentOf(game: PastGame, { steps, whole }: HandReplay, index: number): Moment {
  const soFar = steps.slice(0, index + 1);
  const step = soFar.at(-1) as ReplayStep;
  const holders = holdersByStep(game, soFar);
  const table = tableAfter(game, soFar, holders.at(-1) as Holders);
  // What was done before a takeover keeps the name of whoever did it.
  const tableAt = (at: number): DealtTable => ({ ...table, ...holders[at] });
  const events = soFar.map((each, at) => eventsOf(each, tableAt(at), at ? tableAt(at - 1) : null));
  const log = soFar.flatMap(({ played }, at) => [
    ...(events[at] ?? []),
    ...(at === 0 ? dealLines(tableAt(at)) : []),
    ...(played ? [moveLine(tableAt(at), played)] : []),
  ]);
  const last = steps.length - 1;
  const sentence = saySentences(
    ...(events[index] ?? []).map(({ words }) => t("full-stop", { clause: words })),
    index === 0 && sayDeal(table, step),
    step.played && sayMove(table, step, step.played),
    step.played && isScored(step) && sayHandEnd(table, step),
    index === last && sayLastStep(game, step, whole),
  );
  const held = seatsAfter(soFar).map(({ held }) => held);
  return { table, held, step, index, last, sentence, log };
}

function tableAfter(game: PastGame, soFar: ReplayStep[], holders: Holders): DealtTable {
  const step = soFar.at(-1) as ReplayStep;
  const seats = seatsAfter(soFar);
  const moves = soFar.filter(({ played }, at) => played || at === 0);
  const inHand = seatsAfter(soFar.filter((each) => !isScored(each)));
  return {
    ...game,
    ...holders,
    connected: [...seats.keys()],
    groups: seats.map(({ looks }) => looks),
    // The first of these is the deal, and each later one is an entry of the log.
    skips: moves.flatMap(({ skipped: seat }, at) =>
      seat === null ? [] : { entry: at === 0 ? null : at - 1, seat },
    ),
    // The seat that is lit is the one that the sentence is about.
    view: {
      ...step,
      rules: game.terms.rules,
      seat: holders.seat,
      // A hand's last move is shown before its points are counted.
      seats: step.played && isScored(step) ? unscored(seats, inHand) : seats,
      log: moves.flatMap(({ played }) => played ?? []),
      cards: [],
      step: "play",
      turn: step.played?.seat ?? step.takeover,
    },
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
    ? t("replay-dealt-and-turned-up", { ...actor, card: cardPhrase(top) })
    : t("replay-dealt", actor);
}

function sayMove(table: DealtTable, { drawn }: ReplayStep, played: LogEntry) {
  const actor = who(table, played.seat);
  if (drawn && !played.card) return t("replay-drew", { ...actor, card: cardPhrase(drawn) });
  if (readMove(played.move).verb !== "lay")
    return t("full-stop", { clause: describeMove(table, played) });
  const groups = table.groups[played.seat]?.map(({ label }) => label) ?? [];
  return t("replay-laid", { ...actor, groups: sayList(groups) });
}

function sayHandEnd({ sheet }: DealtTable, { hand }: ReplayStep): string {
  const wasCalledOff = sheet.find((line) => line.hand === hand)?.out === null;
  return t(wasCalledOff ? "replay-end-called-off" : "replay-end-out");
}

function sayLastStep(game: PastGame, step: ReplayStep, whole: boolean): string | false {
  if (!whole) return t("replay-end-rules-changed");
  if (!game.sheet.some(({ hand }) => hand === step.hand)) return t("replay-end-left");
  // Nobody has reached the top, so the table does not show who won.
  const isCutShort = step.step === "over" && game.ended_early !== null;
  return isCutShort && t("full-stop", { clause: headline(game, "past") });
}
