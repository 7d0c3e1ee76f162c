import type { DailyHistory } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { Icon } from "../../../ui/controls/Icon";
import "./streak.css";

const DAYS_DRAWN = 7;

/** The days in a row, with a tick for each of the last week that counts. */
export function Streak({ history: { streak, days } }: { history: DailyHistory }) {
  const { current, best } = streak;
  if (best === 0) return null;
  return (
    <section class="panel daily-streak">
      <p>
        <b>{t("daily-streak", { days: current })}</b>{" "}
        {best > current && (
          <span class="small-print">{t("daily-streak-best", { days: best })}</span>
        )}
      </p>
      <span class="daily-week" aria-hidden="true">
        {days
          .slice(0, DAYS_DRAWN)
          .reverse()
          .map(({ date, attempt }) => (
            <i key={date}>{attempt?.status === "finished" && <Icon name="check" />}</i>
          ))}
      </span>
    </section>
  );
}
