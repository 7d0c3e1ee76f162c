import { useState } from "preact/hooks";
import type { SeatResult } from "../../../api/generated/protocol";
import type { PastGame } from "../../../api/shapes";
import { nameOf } from "../../../table/players/names";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { t } from "../../../text/catalogue";
import { saySentences, saySeries } from "../../../text/formats";
import { gridlineAbove, type Line, LineChart, Swatch } from "../../../ui/charts/LineChart";
import "./chart.css";

/** The climb and the points, hand by hand. */
export function Charts({ game }: { game: PastGame }) {
  const [picked, setPicked] = useState<number | null>(null);
  const hands = game.sheet.filter(({ playoff }) => !playoff);
  if (hands.length === 0) return null;
  // A head start or a late start is what the hands leave unexplained of a seat's total.
  const running = (gain: (score: SeatResult) => number, of?: "done" | "score") =>
    game.result.map((finish, seat): Line => {
      const gains = hands.flatMap(({ seats }) => seats[seat] ?? []).map(gain);
      let total = of ? gains.reduce((rest, gained) => rest - gained, finish[of]) : 0;
      const values = [0, ...gains].map((gained) => {
        total += gained;
        return total;
      });
      const joined = game.seats[seat]?.joined ?? 0;
      return { after: hands.filter(({ hand }) => hand < joined).length, values };
    });
  // Where everyone moves on, all climb alike, and differ only in what they laid.
  const counted = game.terms.rules.advance === "always" ? "laid" : "phases";
  const climb =
    counted === "laid"
      ? running(({ laid }) => Number(laid))
      : running(({ climbed }) => Number(climbed), "done");
  const points = running(({ points }) => points, "score");
  const sayLines = (lines: Line[]) =>
    saySentences(
      ...lines.map(
        ({ after, values }, seat) =>
          values.length > 1 &&
          t(after ? "luck-chart-line-from" : "luck-chart-line", {
            name: nameOf(game, seat),
            hand: after + 1,
            values: saySeries(values.slice(1).map(String)),
          }),
      ),
    );
  const reached = (seat: number) => climb[seat]?.values.at(-1) ?? 0;
  const byPlace = [...game.result.entries()].sort(
    ([, a], [, b]) => (a.place ?? 9) - (b.place ?? 9),
  );

  return (
    <div class="charts on-felt">
      <LineChart
        title={t(`luck-chart-${counted}`)}
        summary={t(`luck-chart-${counted}-summary`, { lines: sayLines(climb) })}
        lines={climb}
        axis={t("luck-chart-axis")}
        top={game.guide.phases.length}
        apart={1.75}
        picked={picked}
      />
      <LineChart
        title={t("luck-chart-points")}
        summary={t("luck-chart-points-summary", { lines: sayLines(points) })}
        lines={points}
        axis={t("luck-chart-axis")}
        top={gridlineAbove(Math.max(...points.flatMap(({ values }) => values), 5))}
        picked={picked}
      />
      <ol class="legend" aria-label={t("luck-legend")}>
        {byPlace.map(([seat, { place, score }]) => (
          <li key={seat}>
            <button
              type="button"
              aria-pressed={picked === seat}
              aria-description={t("luck-legend-hint")}
              onClick={() => setPicked(picked === seat ? null : seat)}
            >
              <Swatch seat={seat} />
              <SeatPawn table={game} seat={seat} />
              <span>
                <b>{nameOf(game, seat)}</b>{" "}
                <small class="soft">
                  {place
                    ? t("luck-legend-place", { place, done: reached(seat), score })
                    : t("luck-legend-score", { done: reached(seat), score })}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
