import type { LogEntry } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import type { Attempt } from "../../api/useTable";
import { numberOf, readMove, wildFor } from "../../ui/cards/notation";

/**
 * The table as it will look once the server accepts a move that it offered. This only moves
 * pictures of cards: whose turn follows, and what may be done then, wait for the answer.
 */
export function withPendingMove(before: DealtTable, attempt: Attempt | null): DealtTable {
  if (!attempt || before.seat === null) return before;
  if (!attempt.lay && !before.offers?.moves.includes(attempt.move)) return before;
  const table = structuredClone(before);
  const { view } = table;
  const mine = view.seats[before.seat];
  const move = readMove(attempt.move);
  const entry: LogEntry = { seat: before.seat, move: attempt.move };
  if (!mine) return before;
  view.log.push(entry);
  mine.cards -= attempt.spends?.length ?? 0;

  if (move.verb === "draw") {
    mine.cards += 1;
    if (move.from === "deck") view.deck = Math.max(0, view.deck - 1);
    else entry.card = view.discards.pop();
  } else if (move.verb === "discard") {
    view.discards.push(move.card);
    if (move.target !== null) table.skips.push({ entry: view.log.length - 1, seat: move.target });
  } else if (move.verb === "hit") {
    const faces = table.groups[move.seat]?.[move.group]?.faces ?? [];
    const number = numberOf(move.card);
    const lowest = numberOf(faces[0] ?? "") ?? 0;
    const low = move.end === "low" || (number !== null && number < lowest);
    const at = low ? 0 : faces.length;
    view.seats[move.seat]?.groups[move.group]?.cards.splice(at, 0, move.card);
    faces.splice(at, 0, "");
  } else if (move.verb === "swap") {
    const cards = view.seats[move.seat]?.groups[move.group]?.cards ?? [];
    cards[wildFor(move.card, cards, table.groups[move.seat]?.[move.group]?.faces)] = move.card;
    mine.cards += 1;
  } else if (attempt.lay) {
    mine.groups = table.groups[before.seat] = attempt.lay.groups;
  }
  return table;
}
