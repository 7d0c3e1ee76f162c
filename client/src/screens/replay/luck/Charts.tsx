import { useState } from "preact/hooks";
import type { PastGame } from "../../../api/pastGames";
import type { SeatScore } from "../../../api/protocol";
import { nameOf } from "../../../table/players/names";
import { count, ordinal } from "../../../text/words";
import { gridlineAbove, LineChart, Swatch } from "./LineChart";

/** The climb and the points, hand by hand. */
export function Charts({ game }: { game: PastGame }) {
  const [picked, setPicked] = useState<number | null>(null);
  const hands = game.sheet.filter(({ playoff }) => !playoff);
  if (hands.length === 0) return null;
  const running = (gain: (score: SeatScore) => number) =>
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
  const summary = (what: string, lines: number[][]) =>
    `${what} after each hand. ${lines.map((line, seat) => `${nameOf(game, seat)}: ${line.slice(1).join(", ")}.`).join(" ")}`;
  const byPlace = [...game.result.entries()].sort(
    ([, a], [, b]) => (a.place ?? 9) - (b.place ?? 9),
  );

  return (
    <div class="charts on-felt">
      <LineChart
        title="The climb: phases done"
        summary={summary("Phases done", climb)}
        lines={climb}
        top={game.guide.phases.length}
        apart={1.75}
        picked={picked}
      />
      <LineChart
        title="Points: fewer is better"
        summary={summary("Points in all", points)}
        lines={points}
        top={gridlineAbove(Math.max(...points.flat(), 5))}
        picked={picked}
      />
      <ol class="legend" aria-label="Places">
        {byPlace.map(([seat, { place, done, score }]) => (
          <li key={seat}>
            <button
              type="button"
              aria-pressed={picked === seat}
              aria-description="Picks this line out in the charts"
              onClick={() => setPicked(picked === seat ? null : seat)}
            >
              <Swatch seat={seat} />
              <span>
                <b>{nameOf(game, seat)}</b>{" "}
                <small class="soft">
                  {place && `${ordinal(place)} · `}
                  {count(done, "phase")} · {score} pts
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
