import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { Scroller } from "../../ui/layout/Scroller";
import { Pawn } from "../../ui/pieces/Pawn";
import "./scores.css";

/** Every hand's points, with an arrow where the seat climbed. */
export function ScoreSheet({
  table,
  totals,
}: {
  table: TableView;
  totals: { name: string; score: number }[];
}) {
  return (
    <Scroller class="panel" label={t("score-sheet")}>
      <table class="score-sheet">
        <caption class="caption">{t("score-sheet")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("score-sheet-hand")}</th>
            {totals.map(({ name }, seat) => (
              <th key={seat} scope="col">
                <Pawn seat={seat} name={name} />
                <span class="spoken">{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.sheet.map(({ hand, playoff, seats }) => (
            <tr key={hand}>
              <th scope="row">{playoff ? t("score-sheet-playoff") : hand}</th>
              {seats.map((score, seat) => (
                <td key={seat} data-climbed={score?.climbed}>
                  {score?.points ?? "–"}
                  {score?.climbed && (
                    <span role="img" aria-label={t("score-sheet-climbed")}>
                      <Icon name="up" />
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("score-sheet-total")}</th>
            {totals.map(({ score }, seat) => (
              <td key={seat}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Scroller>
  );
}
