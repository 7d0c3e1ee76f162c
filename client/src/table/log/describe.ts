import type { DealtTable, LogEntry, Table, View } from "../../api/protocol";
import { t } from "../../text/catalogue";
import { cardName, readMove, SKIP } from "../../ui/cards/notation";
import { nameOf, who } from "../players/names";

/** A logged move, without a full stop. */
export function describeMove(table: Table, entry: LogEntry): string {
  const mover = who(table, entry.seat);
  const move = readMove(entry.move);
  switch (move.verb) {
    case "deal":
      return t("log-dealt", mover);
    case "choose":
      return t("log-chose", { ...mover, phase: move.phase });
    case "draw":
      if (!entry.card) return t("log-drew", mover);
      return t("log-took", { ...mover, card: cardName(entry.card) });
    case "lay":
      return t("log-laid", mover);
    case "hit": {
      const whose =
        move.seat === table.seat ? "reader" : move.seat === entry.seat ? "own" : "other";
      const owner = nameOf(table, move.seat);
      return t("log-added", { ...mover, card: cardName(move.card), whose, owner });
    }
    case "discard": {
      if (move.card !== SKIP) return t("log-threw", { ...mover, card: cardName(move.card) });
      const target = skippedBy(table, entry);
      if (target === null) return t("log-played-skip", mover);
      if (target === table.seat) return t("log-skipped-you", mover);
      return t("log-skipped", { ...mover, target: nameOf(table, target) });
    }
  }
}

/** The seat that a Skip fell on: the one that it names, or the one that the turn went past. */
export function skippedBy({ view }: Table, entry: LogEntry): number | null {
  const move = readMove(entry.move);
  if (move.verb !== "discard" || move.card !== SKIP) return null;
  const isHandOver = view?.step === "deal" || view?.step === "over";
  if (isHandOver && entry === view.log.at(-1)) return null;
  if (move.target !== null) return move.target;
  const at = view?.log.indexOf(entry) ?? -1;
  if (!view || at < 0) return null;
  const turnIsNew = view.step === "draw" || view.step === "choose";
  const next = view.log[at + 1]?.seat ?? (turnIsNew ? view.turn : null);
  if (next === null) return null;
  const round = dealtInAfter(view, entry.seat);
  const [passed, ...others] = round.slice(0, round.indexOf(next));
  return others.length === 0 ? (passed ?? null) : null;
}

/** The seats that were dealt this hand, in the order of play from the one after `from`. */
export function dealtInAfter({ seats, log }: View, from: number): number[] {
  const round = seats.map((_, offset) => (from + 1 + offset) % seats.length);
  return round.filter((seat) => seats[seat]?.cards || log.some((entry) => entry.seat === seat));
}

/** The last thing worth knowing that others have done since the player's own turn. */
export function latestNews(table: DealtTable): string | null {
  const { log } = table.view;
  const since = log.slice(log.findLastIndex(({ seat }) => seat === table.seat) + 1);
  const entry = since.findLast(({ move, card }) => card || /^(lay|discard S)/.test(move));
  return entry ? t("full-stop", { clause: describeMove(table, entry) }) : null;
}
