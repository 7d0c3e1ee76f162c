import type { LogEntry, RecapEntry, TableView } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { cardPhrase, readMove, SKIP } from "../../ui/cards/notation";
import { isReader, nameOf, type Who, who } from "../players/names";
import { asAt } from "./takeovers";

/** Who made a move. A recap says which of the reader's were made for them. */
export function moverOf(table: TableView, entry: RecapEntry, ems?: number): Who {
  if (entry.stand_in) return { name: t("log-stand-in"), you: false };
  return who(asAt(table, entry), entry.seat, ems);
}

/** A logged move, without a full stop. */
export function describeMove(now: TableView, entry: LogEntry): string {
  const table = asAt(now, entry);
  const mover = moverOf(now, entry);
  const move = readMove(entry.move);
  switch (move.verb) {
    case "unknown":
      return t("log-moved", mover);
    case "deal":
      return t("log-dealt", mover);
    case "choose":
      return t("log-chose", { ...mover, phase: move.phase });
    case "draw":
      if (!entry.card) return t("log-drew", mover);
      return t("log-took", { ...mover, card: cardPhrase(entry.card) });
    case "lay":
      return t("log-laid", mover);
    case "hit":
    case "swap": {
      const whose = isReader(table, move.seat)
        ? "reader"
        : move.seat === entry.seat
          ? "own"
          : "other";
      const owner = nameOf(table, move.seat);
      const id = move.verb === "hit" ? "log-added" : "log-swapped";
      return t(id, { ...mover, card: cardPhrase(move.card), whose, owner });
    }
    case "discard": {
      if (move.card !== SKIP) return t("log-threw", { ...mover, card: cardPhrase(move.card) });
      const target = skippedBy(table, entry);
      if (target === null) return t("log-played-skip", mover);
      if (isReader(table, target)) return t("log-skipped-you", mover);
      return t("log-skipped", { ...mover, target: nameOf(table, target) });
    }
  }
}

/** A takeover, without a full stop, from the table as it was just before and just after. */
export function describeTakeover(before: TableView, after: TableView, seat: number): string {
  const [former, latecomer] = [who(before, seat), who(after, seat)];
  return former.you
    ? t("log-took-over-yours", latecomer)
    : t("log-took-over", { ...latecomer, former: former.name });
}

/** The seat that a logged Skip fell on, if any. */
export function skippedBy({ view, skips }: TableView, entry: LogEntry): number | null {
  return skips.find((skip) => skip.entry === view?.log.indexOf(entry))?.seat ?? null;
}

/** The last thing worth knowing that others have done since the player's own turn. */
export function latestNews(table: DealtTable): string | null {
  const { log } = table.view;
  const since = log.slice(log.findLastIndex(({ seat }) => seat === table.seat) + 1);
  const entry = since.findLast(({ move, card }) => card || /^(lay|swap|discard S)/.test(move));
  return entry ? t("full-stop", { clause: describeMove(table, entry) }) : null;
}

/** Who has cost the player a turn since their last, which may have passed too quickly to see. */
export function missedTurnNews(table: DealtTable): string | null {
  const { log } = table.view;
  const own = log.findLastIndex(({ seat, move }) => seat === table.seat && /^discard/.test(move));
  const entry = log.slice(own + 1).findLast((each) => skippedBy(table, each) === table.seat);
  return entry ? t("full-stop", { clause: describeMove(table, entry) }) : null;
}
