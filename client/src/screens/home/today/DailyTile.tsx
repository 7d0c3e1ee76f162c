import type { DailyHistory } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import { t } from "../../../text/catalogue";
import { sayAgainstPar } from "../../daily/results/words";
import { useHistory } from "../../daily/useDeal";
import { useToday } from "../../daily/useToday";
import { Tile } from "./Tile";

const CALENDAR = "M4 5.5h16v15H4zM8 3v4M16 3v4";
const TICK = "M8.5 13.5l2.5 2.5 4.5-5";
const DAY = "M9 12h2v2H9z";

/** Today's deal on the home page. It leads to /daily, so a stray tap uses no try. */
export function DailyTile() {
  const history = useHistory(useToday());
  const isDone = history?.days[0]?.attempt?.status === "finished";
  return (
    <Tile
      href={pathTo("daily")}
      picture={
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={CALENDAR + (isDone ? TICK : DAY)} />
        </svg>
      }
      title={t("daily-title")}
      state={history && sayToday(history)}
    />
  );
}

function sayToday({ days: [today], streak }: DailyHistory): string {
  const attempt = today?.attempt;
  if (!attempt) return t("daily-tile-unplayed", { next: streak.current + 1 });
  if (attempt.status === "playing") return t("daily-tile-playing");
  if (attempt.margin === null) return t("daily-tile-left");
  return sayAgainstPar(attempt.margin, today.par);
}
