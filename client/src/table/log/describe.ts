import type { DealtTable, LogEntry, Table, View } from "../../api/protocol";
import { cardName, readMove, SKIP } from "../../ui/cards/notation";
import { nameOf, whose } from "../players/names";

/** A move as advice. */
export function describeAdvice(table: DealtTable, text: string): string {
  const move = readMove(text);
  switch (move.verb) {
    case "choose":
      return `Choose phase ${move.phase}`;
    case "draw": {
      const top = move.from === "discard" && table.view.discards.at(-1);
      return top ? `Take the ${cardName(top)}` : "Draw from the deck";
    }
    case "hit": {
      const end = move.end ? `, at the ${move.end} end` : "";
      return `Add the ${cardName(move.card)} to ${whose(table, move.seat)} group${end}`;
    }
    case "discard": {
      const aim =
        move.target === null || table.offers?.calls_off ? null : nameOf(table, move.target);
      const what = aim ?? `the ${cardName(move.card)}`;
      if (table.offers?.lay && !table.offers.calls_off)
        return `Lay later: ${aim ? "skip" : "throw"} ${what}`;
      return `${aim ? "Skip" : "Throw"} ${what}`;
    }
    default:
      return "Lay your phase";
  }
}

/** A logged move as a sentence. */
export function describeMove(table: Table, entry: LogEntry): string {
  const name = nameOf(table, entry.seat);
  const move = readMove(entry.move);
  switch (move.verb) {
    case "deal":
      return `${name} dealt`;
    case "choose":
      return `${name} chose phase ${move.phase}`;
    case "draw":
      return entry.card ? `${name} took the ${cardName(entry.card)}` : `${name} drew from the deck`;
    case "lay":
      return `${name} laid the phase`;
    case "hit": {
      const theirs = move.seat === entry.seat && move.seat !== table.seat;
      return `${name} added the ${cardName(move.card)} to ${theirs ? "their" : whose(table, move.seat)} group`;
    }
    case "discard": {
      if (move.card !== SKIP) return `${name} threw the ${cardName(move.card)}`;
      const target = skippedBy(table, entry);
      if (target === null) return `${name} played a Skip`;
      return `${name} skipped ${target === table.seat ? "you" : nameOf(table, target)}`;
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
export function news(table: DealtTable): string | null {
  const { log } = table.view;
  const since = log.slice(log.findLastIndex(({ seat }) => seat === table.seat) + 1);
  const entry = since.findLast(({ move, card }) => card || /^(lay|discard S)/.test(move));
  return entry ? `${describeMove(table, entry)}.` : null;
}
