// The checker's entry point: it takes a file, and gives findings for a player to read.

import { t } from "../text/catalogue";
import { sayList, saySeries } from "../text/formats";
import { sayTime } from "../text/time";
import { cardName } from "../ui/cards/notation";
import type { Finding, Row } from "./Findings";
import { type CheckedGame, checkGame, type Setup } from "./game";
import { BadRecord } from "./record/lines";

export interface Report {
  /** The verdict comes first. */
  findings: Finding[];
  /** Null unless the record passed. */
  game: CheckedGame | null;
  deals: Row[];
}

/** What the replay page knows of the game that the record should be of. */
export interface ReplayContext {
  shown: Setup;
  /** How that compares with what this browser noted before the game. */
  noteFindings: Finding[];
}

export function checkRecord(file: Uint8Array, replay?: ReplayContext): Report {
  let game: CheckedGame;
  try {
    game = checkGame(file);
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    const { line, message: fault } = error;
    return failure(line === null ? fault : t("check-fault-at", { line: String(line), fault }));
  }
  if (replay && identityOf(replay.shown) !== identityOf(game)) {
    return failure(t("check-other-game"));
  }
  const noteFindings = replay?.noteFindings ?? [];
  if (noteFindings.some(([outcome]) => outcome === "failed")) {
    return failure(t("check-against-note"), noteFindings);
  }
  return { findings: findings(game, noteFindings), game, deals: deals(game) };
}

function failure(detail: string, more: Finding[] = []): Report {
  return { findings: [["failed", t("check-failed"), detail], ...more], game: null, deals: [] };
}

function identityOf({ code, game, isMatched, commitment, secret, seats }: Setup): string {
  const nonces = seats.map(({ nonce }) => nonce);
  return JSON.stringify([code, game, isMatched, commitment, secret, nonces]);
}

function findings(
  { code, game, ended, isMatched, seats, latecomers, hands }: CheckedGame,
  noteFindings: Finding[],
): Finding[] {
  const sum = (what: "draws" | "reshuffles") => hands.reduce((all, hand) => all + hand[what], 0);
  const followed = sayList([
    t("check-count-deals", { count: hands.length }),
    t("check-count-draws", { count: sum("draws") }),
    ...(sum("reshuffles") ? [t("check-count-reshuffles", { count: sum("reshuffles") })] : []),
  ]);
  const nonces = seats.filter(({ nonce }) => nonce).length;
  const matched: Finding = ["passed", t("check-matched"), t("check-matched-detail")];
  const which = { code, game: String(game), ended: sayEnded(ended) };
  return [
    ["passed", t("check-passed"), t("check-passed-detail", which)],
    [
      "passed",
      t("check-secret-matches"),
      t(isMatched ? "check-secret-matches-detail-matched" : "check-secret-matches-detail"),
    ],
    nonces
      ? ["passed", t("check-shuffles"), t("check-shuffles-detail", { count: nonces })]
      : ["unknown", t("check-no-nonces"), t("check-no-nonces-detail")],
    ...(latecomers.length > 0 ? [cameLate(latecomers)] : []),
    ["passed", t("check-cards"), t("check-cards-detail", { followed })],
    ...(isMatched ? [matched] : []),
    ...noteFindings,
    ["unknown", t("check-not-rules"), t("check-not-rules-detail")],
    ["unknown", t("check-not-hand"), t("check-not-hand-detail")],
  ];
}

/** A record may give its time in any words. Only the form that our server writes is reworded. */
function sayEnded(written: string): string {
  const [, day, hour] = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC$/.exec(written) ?? [];
  const time = new Date(`${day}T${hour}Z`);
  // Date takes 31 February for a day in March.
  return day && time.toJSON()?.startsWith(day) ? sayTime(time.getTime() / 1000) : written;
}

function cameLate(names: string[]): Finding {
  const who = { count: names.length, names: sayList(names) };
  return ["unknown", t("check-latecomers", who), t("check-latecomers-detail")];
}

function deals({ hands }: CheckedGame): Row[] {
  return hands.flatMap(({ number, dealt, names }) =>
    [...dealt].map(([seat, cards]): Row => {
      const title = t("check-deal", { hand: number, name: names[seat] ?? "" });
      return [title, saySeries(cards.map(cardName))];
    }),
  );
}
