import type { DailyDeal } from "../../../api/generated/protocol";
import { distinctName } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { Icon } from "../../../ui/controls/Icon";
import { Row, Rows } from "../../../ui/controls/Row";
import { Pawn } from "../../../ui/pieces/Pawn";
import { Margin } from "./Outcome";
import "./club-mates.css";

const PAWN_COLOURS = 8;

/** The results of those who share a club with the reader, who is listed in their place. */
export function ClubMates({ deal: { club_mates: mates, attempt } }: { deal: DailyDeal }) {
  if (mates.length === 0) return null;
  const rows = mates.map(({ face, margin }, at) => (
    <Row
      key={at}
      title={
        <span class="daily-mate">
          <Pawn seat={at % PAWN_COLOURS} face={face} />
          <bdi>{distinctName({ seats: mates }, at)}</bdi>
        </span>
      }
      figure={<Margin margin={margin} />}
    />
  ));
  const own = attempt?.status === "finished" ? attempt.margin : null;
  if (own !== null) {
    const title = (
      <span class="daily-mate own">
        <Icon name="person" />
        {t("you")}
      </span>
    );
    const ahead = mates.filter(({ margin }) => margin > own).length;
    rows.splice(ahead, 0, <Row key="own" title={title} figure={<Margin margin={own} />} />);
  }
  return <Rows title={t("daily-club-mates")}>{rows}</Rows>;
}
