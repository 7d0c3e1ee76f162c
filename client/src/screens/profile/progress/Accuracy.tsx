import type { GameAccuracy } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { saySeries } from "../../../text/formats";
import { bold, rich } from "../../../text/rich";
import { sayDay } from "../../../text/time";
import { LineChart } from "../../../ui/charts/LineChart";
import "./progress.css";

const FEWEST_CHARTED = 3;

/** The player's accuracy in their latest games, oldest first. */
export function Accuracy({ games }: { games: GameAccuracy[] }) {
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const values = games.map(({ accuracy }) => accuracy);
  const count = values.length;
  const mean = Math.round(values.reduce((sum, value) => sum + value) / count);
  const [from, to] = [sayDay(first.at), sayDay(last.at)];
  return (
    <>
      <p class="accuracy-figures">
        <span>{rich("progress-accuracy-latest", { accuracy: last.accuracy, b: bold })}</span>{" "}
        {count > 1 && (
          <span>{rich("progress-accuracy-mean", { accuracy: mean, count, b: bold })}</span>
        )}
      </p>
      {count >= FEWEST_CHARTED && (
        <LineChart
          summary={t("progress-accuracy-summary", { values: saySeries(values.map(String)) })}
          lines={[{ after: 0, values }]}
          axis={from === to ? [t("progress-axis-first"), t("progress-axis-last")] : [from, to]}
          bottom={Math.min(...values) < 50 ? 0 : 50}
          top={100}
        />
      )}
    </>
  );
}
