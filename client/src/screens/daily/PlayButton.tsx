import type { DailyDeal } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { sayRecentTime } from "../../text/time";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { playSetGame } from "../shared/set-games/play";
import "./play-button.css";

/** The way into a day's game, and what it will count for. Nothing while the one try is used up. */
export function PlayButton({ deal, isToday }: { deal: DailyDeal; isToday: boolean }) {
  const { run, refusal } = useAction();
  const { date, is_over: isOver } = deal;
  const latest = deal.practice ?? deal.attempt;
  const play = () => playSetGame((pace) => call("POST /daily", { date, again: isOver, pace }));
  if (latest && latest.status !== "playing" && !isOver) return null;
  return (
    <>
      <ErrorMessage sentence={refusal} />
      <p class="daily-terms">
        {isOver ? t("daily-counts-for-nothing") : rich("daily-one-try", { b: bold })}{" "}
        {!(isOver || isToday) && t("daily-counts-until", { time: sayRecentTime(deal.opens_at) })}
      </p>
      {latest?.status === "playing" ? (
        <a class="button main large" href={pathTo("table", latest)}>
          {t("daily-continue")}
        </a>
      ) : (
        <button type="button" class="button main large" onClick={() => run(play)}>
          {isOver ? t("daily-practise") : t("daily-play", { today: isToday })}
        </button>
      )}
    </>
  );
}
