import { useState } from "preact/hooks";
import type { SeatResult } from "../../../api/generated/protocol";
import type { PastGame } from "../../../api/shapes";
import { nameOf } from "../../../table/players/names";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { t } from "../../../text/catalogue";
import { saySentences, saySeries } from "../../../text/formats";
import { gridlineAbove, LineChart, Swatch } from "./LineChart";

/** The climb and the points, hand by hand. */
export function Charts({ game }: { game: PastGame }) {
  const [picked, setPicked] = useState<number | null>(null);
  const hands = game.sheet.filter(({ playoff }) => !playoff);
  if (hands.length === 0) return null;
  const running = (gain: (score: SeatResult) => number) =>
    game.result.map((_, seat) => {
      let total = 0;
      const played = hands.flatMap(({ seats }) => seats[seat] ?? []);
      return [0, ...played.map(gain)].map((gained) => {
        total += gained;
        return total;
      });
    });
  const climb = running(({ climbed }) => Number(climbed));
  const points = running(({ points }) => points);
  const sayLines = (lines: number[][]) =>
    saySentences(
      ...lines.map((line, seat) =>
        t("luck-chart-line", {
          name: nameOf(game, seat),
          values: saySeries(line.slice(1).map(String)),
        }),
      ),
    );
  const byPlace = [...game.result.entries()].sort(
    ([, a], [, b]) => (a.place ?? 9) - (b.place ?? 9),
  );

  return (
    <div class="charts on-felt">
      <LineChart
        title={t("luck-chart-phases")}
        summary={t("luck-chart-phases-summary", { lines: sayLines(climb) })}
        lines={climb}
        top={game.guide.phases.length}
        apart={1.75}
        picked={picked}
      />
      <LineChart
        title={t("luck-chart-points")}
        summary={t("luck-chart-points-summary", { lines: sayLines(points) })}
        lines={points}
        top={gridlineAbove(Math.max(...points.flat(), 5))}
        picked={picked}
      />
      <ol class="legend" aria-label={t("luck-legend")}>
        {byPlace.map(([seat, { place, done, score }]) => (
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
                    ? t("luck-legend-place", { place, done, score })
                    : t("luck-legend-score", { done, score })}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
