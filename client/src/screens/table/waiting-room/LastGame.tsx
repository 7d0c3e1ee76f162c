import { pathTo } from "../../../api/routes";
import type { FinishedTable } from "../../../api/shapes";
import { headline, sayPlaces } from "../../../table/scores/outcome";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Row, Rows } from "../../../ui/controls/Row";

/** How the table's last game went. */
export function LastGame({ game }: { game: FinishedTable }) {
  return (
    <Rows title={t("room-last-game")}>
      <Row
        title={headline(game, "past")}
        note={sayNotes(sayPlaces(game))}
        href={pathTo("replay", game)}
      />
    </Rows>
  );
}
