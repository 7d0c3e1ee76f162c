import { useState } from "preact/hooks";
import type { ClubStanding } from "../../../api/generated/protocol";
import { useFetch } from "../../../api/useFetch";
import { t } from "../../../text/catalogue";
import { sayNumber } from "../../../text/formats";
import { Icon } from "../../../ui/controls/Icon";
import { Row, Rows } from "../../../ui/controls/Row";
import { Sheet } from "../../../ui/layout/Sheet";
import { Pawn } from "../../../ui/pieces/Pawn";
import { Retry } from "../../shared/Retry";
import { type Club, colourIn, nameIn } from "../common/club";
import "../../../table/scores/score-sheet.css";
import "./club-page.css";

const SHOWN_AT_FIRST = 6;

/** Wins and games since the club began. A name opens that player's head-to-heads. */
export function AllTime({ club }: { club: Club }) {
  const { standings } = club;
  const [isWhole, setWhole] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  const shown = isWhole ? standings : standings.slice(0, SHOWN_AT_FIRST);
  const compared = standings.find(({ who }) => who === opened);
  return (
    <>
      <Rows title={t("club-all-time")}>
        {standings.length === 0 ? (
          <p class="club-note">{t("club-no-games")}</p>
        ) : (
          <table class="score-sheet club-standings">
            <thead>
              <tr>
                <th scope="col">{t("standings-player")}</th>
                <th scope="col">{t("standings-wins")}</th>
                <th scope="col">{t("standings-games")}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <Standing key={row.who} club={club} row={row} onOpen={() => setOpened(row.who)} />
              ))}
            </tbody>
          </table>
        )}
        {shown.length < standings.length && (
          <button type="button" class="link" onClick={() => setWhole(true)}>
            {t("profile-show-more")}
          </button>
        )}
        {standings.length > 0 && <p class="club-note">{t("club-tap-a-name")}</p>}
      </Rows>
      {compared && <HeadToHeads club={club} of={compared} onClose={() => setOpened(null)} />}
    </>
  );
}

function Standing({ club, row, onOpen }: { club: Club; row: ClubStanding; onOpen(): void }) {
  const { who, name, face, kind, wins, games } = row;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="standings-player" aria-haspopup="dialog" onClick={onOpen}>
          <Pawn seat={colourIn(club, who)} face={face} isAi={kind === "ai"} />
          <span class="row-text">
            <bdi>{nameIn(club, who, name)}</bdi>{" "}
            {kind !== "member" && <small>{t(`club-kind-${kind}`)}</small>}
          </span>
          <Icon name="next" />
        </button>
      </th>
      <td>
        <b>{sayNumber(wins)}</b>
      </td>
      <td>{sayNumber(games)}</td>
    </tr>
  );
}

function HeadToHeads({ club, of, onClose }: { club: Club; of: ClubStanding; onClose(): void }) {
  const given = { code: club.code, who: of.who };
  const read = useFetch("GET /clubs/{code}/head-to-heads", given, { changes: of.games });
  const name = nameIn(club, of.who, of.name);
  return (
    <Sheet title={t("club-head-to-heads", { name })} onClose={onClose}>
      <p class="small-print">{t("club-head-to-heads-note", { name })}</p>
      <Retry {...read} />
      <div>
        {read.answer?.rivals.map(({ who, name: rival, games, ahead, behind }) => (
          <Row
            key={who}
            title={<bdi>{nameIn(club, who, rival)}</bdi>}
            note={t("club-games-together", { count: games })}
            figure={
              <b class="club-score" data-lead={Math.sign(ahead - behind)}>
                {t("club-ahead-behind", { ahead, behind })}
              </b>
            }
          />
        ))}
      </div>
    </Sheet>
  );
}
