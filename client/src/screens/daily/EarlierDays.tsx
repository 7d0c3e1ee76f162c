import { useState } from "preact/hooks";
import type { DailyDay } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { sayDate } from "../../text/time";
import { Row, Rows } from "../../ui/controls/Row";
import { Sheet } from "../../ui/layout/Sheet";
import { Retry } from "../shared/Retry";
import { DayDetails } from "./DayDetails";
import { DealPicture } from "./DealPicture";
import { PlayButton } from "./PlayButton";
import { sayDayStatus } from "./results/words";
import { useDeal } from "./useDeal";
import "./deal-picture.css";

export function EarlierDays({ days }: { days: DailyDay[] }) {
  const [open, setOpen] = useState<string | null>(null);
  return (
    <>
      <Rows title={t("daily-earlier")}>
        {days.map((day) => (
          <Row
            key={day.date}
            title={sayDate(day.date)}
            note={sayDayStatus(day)}
            onClick={() => setOpen(day.date)}
          />
        ))}
      </Rows>
      {open && <DaySheet date={open} onClose={() => setOpen(null)} />}
    </>
  );
}

function DaySheet({ date, onClose }: { date: string; onClose(): void }) {
  const { deal, refusal, retry } = useDeal(date);
  const ended = [deal?.attempt, deal?.practice].find((each) => each && each.status !== "playing");
  return (
    <Sheet title={sayDate(date)} onClose={onClose}>
      <div class="stack">
        <div class="deal-felt on-felt">
          <DealPicture deal={deal} />
        </div>
        <Retry refusal={refusal} retry={retry} />
        {deal && <PlayButton deal={deal} isToday={false} />}
        {ended && (
          <a
            class="button"
            href={deal?.is_over ? pathTo("replay", { ...ended, game: 1 }) : pathTo("table", ended)}
          >
            {deal?.is_over ? t("results-replay") : t("daily-see-game")}
          </a>
        )}
        {deal && <DayDetails deal={deal} />}
      </div>
    </Sheet>
  );
}
