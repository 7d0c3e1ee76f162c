import { MOST_SEATS } from "../../../api/generated/limits";
import type { ClubTable } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import { pathTo } from "../../../api/routes";
import { useAction } from "../../../api/useAction";
import { shownName } from "../../../api/visitor";
import { go } from "../../../device/address";
import { shortName } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Row, Rows } from "../../../ui/controls/Row";
import { type Club, isGathering } from "../common/club";

export function OpenGames({ club: { tables } }: { club: Club }) {
  if (tables.length === 0) return null;
  return (
    <Rows title={t("club-games-now")}>
      {tables.map((table) => (
        <Row
          key={table.code}
          title={sayState(table)}
          note={sayList(table.names.map(shownName))}
          href={pathTo("table", table)}
        />
      ))}
    </Rows>
  );
}

function sayState({ hand, free, seated, rematch }: ClubTable): string {
  if (hand !== null) return t("club-game-playing", { hand, seated });
  if (rematch) return t("club-game-rematch");
  return free > 0 ? t("club-game-waiting") : t("club-game-full");
}

/** Leads to a game that is gathering or under way, so that a family does not end up at two tables. */
export function StartGame({ club: { code, tables } }: { club: Club }) {
  const { run, refusal } = useAction();
  const gathering = tables.filter(isGathering);
  const wanted =
    gathering.find(({ seated }) => seated) ??
    gathering.find(({ free }) => free > 0) ??
    tables.find(({ seated, status }) => seated && status === "playing");

  async function start() {
    // The seats that nobody takes go when the host starts.
    const seats = Array(MOST_SEATS).fill("human");
    go(pathTo("table", await call("POST /tables", { club: code, seats })));
  }

  return (
    <>
      <ErrorMessage sentence={refusal} />
      {wanted?.seated && (
        <a class="button main large" href={pathTo("table", wanted)}>
          {t("club-back-to-game")}
        </a>
      )}
      {wanted && !wanted.seated && (
        <button type="button" class="button main large" onClick={() => run(() => join(wanted))}>
          {t("club-join-game", { host: shortName(wanted.host ?? "") })}
        </button>
      )}
      <button
        type="button"
        class={wanted ? "link" : "button main large"}
        onClick={() => run(start)}
      >
        {wanted ? t("club-start-other-game") : t("club-start-game")}
      </button>
    </>
  );
}

/** Takes a seat in the same tap, unless there is a stake to accept first. */
async function join({ code }: ClubTable) {
  const { stake, version } = (await call("GET /tables/{code}", { code })).terms;
  // If the seat is refused, the table's own page says why.
  if (stake === 0) await call("POST /tables/{code}/join", { code, version }).catch(() => {});
  go(pathTo("table", { code }));
}
