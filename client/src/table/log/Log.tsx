import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import { readMove, SKIP } from "../../ui/cards/notation";
import { SeatPawn } from "../players/SeatPawn";
import { describeMove } from "./describe";
import { describeTurnedUpSkip, skippedAtDeal } from "./turnedUpSkip";
import "./log.css";

/** This hand's moves, the latest first. */
export function Log({ table }: { table: DealtTable }) {
  const skipped = skippedAtDeal(table);
  const { log } = table.view;
  const lines = log.map((entry, index) => {
    const move = readMove(entry.move);
    const card = "card" in move ? move.card : entry.card;
    return (
      <li key={index}>
        <SeatPawn table={table} seat={entry.seat} />
        <span>{describeMove(table, entry)}</span>
        {card && <Card card={card} />}
      </li>
    );
  });
  if (skipped !== null) {
    lines.unshift(
      <li key="deal">
        <SeatPawn table={table} seat={skipped} />
        <span>{describeTurnedUpSkip(table, skipped)}</span>
        <Card card={SKIP} />
      </li>,
    );
  }
  if (lines.length === 0) return <p class="soft">{t("log-empty")}</p>;
  return <ol class="log">{lines.reverse()}</ol>;
}
