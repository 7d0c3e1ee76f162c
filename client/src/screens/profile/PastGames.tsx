import type { GameAccuracy, GameResult, PastRival } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { distinctName, SHORT_NAME_EMS } from "../../table/players/names";
import { t } from "../../text/catalogue";
import { sayList, sayNotes, saySeries } from "../../text/formats";
import { bold, rich } from "../../text/rich";
import { sayTime } from "../../text/time";
import { Row } from "../../ui/controls/Row";
import { Pawn } from "../../ui/pieces/Pawn";
import { Winnings } from "../../ui/pieces/Stake";
import { PagedList } from "../shared/PagedList";
import "./past-games.css";

const MOST_NAMED = 3;

/** `charted` has the accuracies that have come in since the list was read. */
export function PastGames({ charted }: { charted: GameAccuracy[] }) {
  const accuracyOf = ({ code, game, accuracy }: GameResult) =>
    accuracy ?? charted.find((each) => each.code === code && each.game === game)?.accuracy ?? null;
  return (
    <PagedList title={t("profile-past-games")} pageAfter={resultsAfter}>
      {(result) => (
        <PastGame
          key={`${result.code}/${result.game}`}
          result={{ ...result, accuracy: accuracyOf(result) }}
        />
      )}
    </PagedList>
  );
}

function PastGame({ result }: { result: GameResult }) {
  const { code, game, at, chips, accuracy, rivals, sealed } = result;
  const time = sayTime(at);
  return (
    <div class="past-game">
      <Row
        title={
          <>
            {sayFinish(result)} {chips !== 0 && <Winnings chips={chips} />}
          </>
        }
        note={
          <>
            {rivals.length > 0 && <Rivals rivals={rivals} />} {sayOccasion(result, time)}
          </>
        }
        href={sealed ? pathTo("table", { code }) : pathTo("replay", { code, game })}
      />
      {accuracy !== null && (
        <a
          class="past-accuracy"
          href={pathTo("review", { code, game })}
          aria-label={t("profile-accuracy-label", { accuracy, time })}
        >
          {rich("profile-accuracy", { accuracy, b: bold })}
        </a>
      )}
    </div>
  );
}

/** People come before AI players, where there is no room to name all. */
function Rivals({ rivals }: { rivals: PastRival[] }) {
  const nameAt = (at: number) => distinctName({ seats: rivals }, at, SHORT_NAME_EMS);
  const named = rivals
    .map((rival, at) => ({ ...rival, name: nameAt(at) }))
    .sort((a, b) => Number(b.kind === "human") - Number(a.kind === "human"))
    .slice(0, MOST_NAMED);
  const names = named.map(({ name }) => name);
  const count = rivals.length - named.length;
  return (
    <span class="past-rivals">
      {named.map(({ seat, face, kind }) => (
        <Pawn key={seat} seat={seat} face={face} isAi={kind !== "human"} />
      ))}
      <span>
        {count
          ? t("profile-against-more", { names: saySeries(names), count })
          : t("profile-against", { names: sayList(names) })}
      </span>
    </span>
  );
}

function sayFinish({ place, seats, left_early, no_win }: GameResult): string {
  if (left_early || !place) return t("profile-left-early");
  return no_win
    ? t(`profile-place-${no_win}`, { place, seats })
    : t("profile-place", { place, seats });
}

function sayOccasion({ daily, challenge, code }: GameResult, time: string): string {
  if (daily)
    return sayNotes([t(daily.practice ? "profile-daily-practice" : "profile-daily"), time]);
  if (challenge) return sayNotes([t("profile-challenge", { number: challenge }), time]);
  return t("profile-time-and-table", { time, code });
}

async function resultsAfter(last?: GameResult) {
  const { results, more } = await call("GET /me/results", { before: last?.at });
  return { entries: results, more };
}
