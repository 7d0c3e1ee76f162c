import { shortName } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { Pawn } from "../../../ui/pieces/Pawn";
import { type Club, colourIn, isGathering, nameIn } from "../common/club";
import "./club-page.css";

const MOST_NAMED = 2;
const MOST_FACES = 12;
const NAME_EMS = 7;

export function sayWhoIsHere(club: Club): string {
  const others = club.members.filter(({ id, here }) => here && id !== club.me);
  if (others.length === 0) return sayWhereOthersAre(club);
  if (others.length > MOST_NAMED) return t("club-many-here", { count: others.length });
  const names = others.map(({ id, name }) => nameIn(club, id, name));
  return t("club-here", { count: names.length, names: sayList(names) });
}

/** Those who play have left this page for their table. */
function sayWhereOthersAre({ tables }: Club): string {
  const host = tables.find((table) => isGathering(table) && !table.seated)?.host;
  if (host) return t("club-host-waits", { host: shortName(host) });
  const isPlaying = tables.some(({ status }) => status === "playing");
  return isPlaying ? t("club-game-is-on") : t("club-nobody-here");
}

/** The members, beginning with those who are here. The list under "Members" says the same. */
export function Faces({ club }: { club: Club }) {
  const members = club.members.toSorted((one, other) => Number(other.here) - Number(one.here));
  return (
    <ul class="club-faces" aria-hidden="true">
      {members.slice(0, MOST_FACES).map(({ id, name, face, here }) => (
        <li key={id} data-here={here}>
          <Pawn seat={colourIn(club, id)} face={face} />
          <bdi>{nameIn(club, id, name, NAME_EMS)}</bdi>
        </li>
      ))}
    </ul>
  );
}
