import type { DailyDeal, DailyOthers, DailyTry } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { Row } from "../../../ui/controls/Row";
import { sayAgainstPar, sayMargin, sayOthers } from "./words";
import "./outcome.css";

interface Props {
  deal: DailyDeal;
  /** A try or a practice that has ended. */
  ended: DailyTry;
}

/** How a game went against par and, if it counts, against the day's other players. */
export function Outcome({ deal, ended: { code, status, margin } }: Props) {
  const { par, others } = deal;
  const isPractice = code !== deal.attempt?.code;
  return (
    <section class="panel daily-outcome">
      <h2 data-good={margin !== null && par !== null && margin >= par}>
        {margin === null ? t("daily-left") : sayAgainstPar(margin, par)}
      </h2>
      {isPractice && <p class="small-print">{t("daily-was-practice")}</p>}
      {!isPractice && status === "left" && <p class="small-print">{t("daily-left-note")}</p>}
      {status === "late" && <p class="small-print">{t("daily-late-note")}</p>}
      {margin !== null && <Row title={t("you")} figure={<Margin margin={margin} />} />}
      <Row
        title={t("daily-par")}
        note={t("daily-par-note")}
        figure={par === null ? t("daily-par-unknown") : <Margin margin={par} />}
      />
      {others && !isPractice && <Others others={others} isOver={deal.is_over} />}
    </section>
  );
}

export function Margin({ margin }: { margin: number }) {
  return <span class="daily-margin">{sayMargin(margin)}</span>;
}

function Others({ others, isOver }: { others: DailyOthers; isOver: boolean }) {
  const { worse, same, better } = others;
  return (
    <div class="daily-others">
      {worse + same + better > 1 && (
        <div class="daily-field" aria-hidden="true">
          <i style={{ flexGrow: worse }} />
          <b style={{ flexGrow: same }} />
          <i style={{ flexGrow: better }} />
        </div>
      )}
      <p>{sayOthers(others, isOver)}</p>
    </div>
  );
}
