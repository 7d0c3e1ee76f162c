import { pathTo } from "../../../api/routes";
import type { FinishedTable } from "../../../api/shapes";
import { headline, ranked } from "../../../table/scores/outcome";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Row, Rows } from "../../../ui/controls/Row";

/** How the table's last game went. */
export function LastGame({ game }: { game: FinishedTable }) {
  const places = ranked(game).map(({ name, place, score, left }) =>
    place
      ? t("room-last-place", { place, name, left, score })
      : t("room-last-score", { name, left, score }),
  );
  return (
    <Rows title={t("room-last-game")}>
      <Row title={headline(game, "past")} note={sayNotes(places)} href={pathTo("replay", game)} />
    </Rows>
  );
}
