import { pathTo } from "../../../api/routes";
import { headline, ranked } from "../../../table/scores/outcome";
import type { Finished } from "../../../table/scores/useLastGame";
import { ordinal } from "../../../text/words";
import { Row, Rows } from "../../../ui/controls/Row";

/** How the table's last game went. */
export function LastGame({ game }: { game: Finished }) {
  const places = ranked(game).map(
    ({ name, place, score, left }) =>
      `${place ? ordinal(place) : ""} ${name}${left ? " (left)" : ""}, ${score} pts`,
  );
  return (
    <Rows title="The last game">
      <Row title={headline(game, "past")} note={places.join(" · ")} href={pathTo("replay", game)} />
    </Rows>
  );
}
