import type { DailyDeal } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { ClubMates } from "./ClubMates";
import { Outcome } from "./Outcome";
import "./day-details.css";

/** The results of the reader's games at a deal or, before there are any, how it is played. */
export function DayDetails({ deal }: { deal: DailyDeal }) {
  const ended = [deal.attempt, deal.practice].flatMap((each) =>
    each && each.status !== "playing" ? [each] : [],
  );
  if (ended.length === 0) {
    return (
      <ul class="panel stack daily-explained" aria-label={t("daily-explained")}>
        <li>{rich("daily-explained-same", { b: bold })}</li>
        <li>{rich("daily-explained-hands", { hands: deal.phases.length, b: bold })}</li>
        {deal.house_rules.map((rule) => (
          <li key={rule}>{rich("guide-house-rule", { rule, b: bold })}</li>
        ))}
        <li>{rich("daily-explained-par", { b: bold })}</li>
      </ul>
    );
  }
  return (
    <>
      {ended.map((each) => (
        <Outcome key={each.code} deal={deal} ended={each} />
      ))}
      <ClubMates deal={deal} />
    </>
  );
}
