import type { DailyDeal } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { useVisitor } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { sayDate } from "../../text/time";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import { Retry } from "../shared/Retry";
import { DayDetails } from "./DayDetails";
import { DealPicture } from "./DealPicture";
import { EarlierDays } from "./EarlierDays";
import { PlayButton } from "./PlayButton";
import { ShareButton } from "./results/ShareButton";
import { Streak } from "./results/Streak";
import { useDeal, useHistory } from "./useDeal";
import { useToday } from "./useToday";
import "../../ui/controls/button-row.css";

/** Today's deal, before, during and after the one try. Looking at it needs no player. */
export function DailyPage() {
  const { me } = useVisitor();
  const today = useToday();
  const { deal, refusal, retry } = useDeal(today);
  const history = useHistory(today);
  return (
    <Page
      title={t("daily-title")}
      subtitle={sayDate(today)}
      menu={<ProfileLink me={me} />}
      picture={(deal || !refusal) && <DealPicture deal={deal} />}
      actions={
        <>
          <Retry refusal={refusal} retry={retry} />
          {deal && <PlayButton deal={deal} isToday />}
          {deal && <AfterTheTry deal={deal} streak={history?.streak.current ?? 0} />}
        </>
      }
    >
      {deal && (
        <DayDetails deal={deal}>
          {history && <Streak history={history} />}
          {!me && (
            <a class="button" href={pathTo("learn")}>
              {t("daily-learn")}
            </a>
          )}
        </DayDetails>
      )}
      {deal && history && <EarlierDays days={history.days.slice(1)} />}
    </Page>
  );
}

function AfterTheTry({ deal, streak }: { deal: DailyDeal; streak: number }) {
  const { attempt } = deal;
  if (!attempt || attempt.status === "playing" || deal.is_over) return null;
  return (
    <>
      <p class="small-print">{t("daily-next")}</p>
      {attempt.margin === null ? (
        <a class="button main large" href={pathTo("home")}>
          {t("results-play")}
        </a>
      ) : (
        <div class="button-row">
          <a class="button large" href={pathTo("table", attempt)}>
            {t("daily-see-game")}
          </a>
          <ShareButton deal={deal} margin={attempt.margin} streak={streak} isMain />
        </div>
      )}
    </>
  );
}
