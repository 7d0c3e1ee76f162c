import type { ComponentChildren } from "preact";
import type { DailyDeal } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { ClubMates } from "./results/ClubMates";
import { Outcome } from "./results/Outcome";
import "./day-details.css";

interface Props {
  deal: DailyDeal;
  /** What comes next, before the club-mates, who may be many. */
  children?: ComponentChildren;
}

/** The results of the reader's games at a deal or, before there are any, how it is played. */
export function DayDetails({ deal, children }: Props) {
  const ended = [deal.attempt, deal.practice].flatMap((each) =>
    each && each.status !== "playing" ? [each] : [],
  );
  return (
    <>
      {ended.length === 0 && <Explained deal={deal} />}
      {ended.map((each) => (
        <Outcome key={each.code} deal={deal} ended={each} />
      ))}
      {children}
      <ClubMates deal={deal} />
    </>
  );
}

function Explained({ deal }: { deal: DailyDeal }) {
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
