import type { DailyDeal } from "../../api/generated/protocol";
import { Pattern } from "../../table/guide/Pattern";
import { t } from "../../text/catalogue";
import { Pawn } from "../../ui/pieces/Pawn";
import "./deal-picture.css";

/** A day's rival and phases, for the felt. Its room is kept while `deal` is on its way. */
export function DealPicture({ deal }: { deal: DailyDeal | null }) {
  if (!deal) return <div class="deal-picture" />;
  return (
    <div class="deal-picture">
      <p class="deal-rival">
        <Pawn seat={1} face={deal.rival.face} isAi />
        {t("daily-rival", { name: deal.rival.name })}
      </p>
      <ol aria-label={t("daily-phases")}>
        {deal.phases.map(({ text, groups }, index) => (
          <li key={index}>
            <span>{text}</span>
            <span class="deal-groups" aria-hidden="true">
              {groups.map((need, group) => (
                <Pattern key={group} need={need} />
              ))}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
