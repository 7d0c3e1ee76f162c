import type { FinishedTable } from "../../../api/shapes";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { t } from "../../../text/catalogue";
import { highlightsOf } from "./highlights";
import { sayHighlight } from "./sayHighlight";
import "./highlight-list.css";

export function HighlightList({ game }: { game: FinishedTable }) {
  const highlights = highlightsOf(game);
  if (highlights.length === 0) return null;
  return (
    <ul class="highlights" aria-label={t("highlights-label")}>
      {highlights.map((highlight) => (
        <li key={highlight.kind} class="panel" data-seat={highlight.seat}>
          <SeatPawn table={game} seat={highlight.seat} />
          <p>
            <b>{t("highlight-title", { kind: highlight.kind })}</b> {sayHighlight(game, highlight)}
          </p>
        </li>
      ))}
    </ul>
  );
}
