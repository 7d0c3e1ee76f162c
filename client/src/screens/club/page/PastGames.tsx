import type { ClubGame, ClubPlace } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import { pathTo } from "../../../api/routes";
import { t } from "../../../text/catalogue";
import { sayList, sayNotes } from "../../../text/formats";
import { sayTime } from "../../../text/time";
import { Row } from "../../../ui/controls/Row";
import { PagedList } from "../../shared/PagedList";
import { type Club, nameIn } from "../common/club";

export function PastGames({ club }: { club: Club }) {
  async function gamesAfter(last?: ClubGame) {
    const given = { code: club.code, before: last?.number };
    const { games, more } = await call("GET /clubs/{code}/games", given);
    return { entries: games, more };
  }
  return (
    <PagedList title={t("profile-past-games")} pageAfter={gamesAfter}>
      {(game) => <PastGame key={game.number} club={club} game={game} />}
    </PagedList>
  );
}

function PastGame({ club, game }: { club: Club; game: ClubGame }) {
  const nameOf = ({ who, name }: ClubPlace) =>
    who && name ? nameIn(club, who, name) : t("club-former-player");
  // A former player comes first, where a capital is at home.
  const winners = game.places
    .filter(({ won }) => won)
    .toSorted((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)))
    .map(nameOf);
  const others = game.places.filter(({ won }) => !won).map((each) => sayPart(each, nameOf(each)));
  const isPad = game.kind === "pad";
  return (
    <Row
      title={t("club-won", { count: winners.length, names: sayList(winners) })}
      note={
        <>
          {sayNotes(others)} <br />
          {sayNotes([sayTime(game.at), isPad && t("club-real-cards")])}
        </>
      }
      href={isPad ? pathTo("pad", game) : pathTo("replay", game)}
    />
  );
}

function sayPart({ place, left_early }: ClubPlace, name: string): string {
  return place && !left_early ? t("club-place", { place, name }) : t("club-left-early", { name });
}
