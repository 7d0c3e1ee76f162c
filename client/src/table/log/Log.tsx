import type { LogEntry } from "../../api/generated/protocol";
import type { CardCode, DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import { readMove, SKIP } from "../../ui/cards/notation";
import { Icon } from "../../ui/controls/Icon";
import { Pawn, type Piece } from "../../ui/pieces/Pawn";
import { pieceOf } from "../players/SeatPawn";
import { describeMove, describeTakeover } from "./describe";
import { asAt, before } from "./takeovers";
import { describeTurnedUpSkip, skippedAtDeal } from "./turnedUpSkip";
import "./log.css";

export interface LogLine {
  /** Null for what the whole table did. */
  piece: Piece | null;
  words: string;
  card?: CardCode | null;
}

/** This hand's moves, the latest first. A replay gives its own `lines`, the earliest first. */
export function Log({ table, lines }: { table: DealtTable; lines?: LogLine[] }) {
  lines ??= linesOf(table);
  if (lines.length === 0) return <p class="soft">{t("log-empty")}</p>;
  const items = lines.map(({ piece, words, card }, index) => (
    <li key={index}>
      {piece ? <Pawn {...piece} /> : <Icon name="flag" />}
      <span>{words}</span>
      {card && <Card card={card} />}
    </li>
  ));
  return <ol class="log">{items.reverse()}</ol>;
}

function linesOf(table: DealtTable): LogLine[] {
  const { view, takeovers } = table;
  const lines = view.log.map((entry) => moveLine(table, entry));
  for (const [at, { seat, entries }] of takeovers.entries()) {
    const after = before(table, takeovers.slice(at + 1));
    const words = describeTakeover(before(table, takeovers.slice(at)), after, seat);
    lines.splice(entries + at, 0, { piece: pieceOf(after, seat), words });
  }
  return [...dealLines(table), ...lines];
}

export function dealLines(table: DealtTable): LogLine[] {
  const seat = skippedAtDeal(table);
  if (seat === null) return [];
  return [
    { piece: pieceOf(asAt(table), seat), words: describeTurnedUpSkip(table, seat), card: SKIP },
  ];
}

export function moveLine(table: DealtTable, entry: LogEntry): LogLine {
  const move = readMove(entry.move);
  const card = "card" in move ? move.card : entry.card;
  return {
    piece: pieceOf(asAt(table, entry), entry.seat),
    words: describeMove(table, entry),
    card,
  };
}
