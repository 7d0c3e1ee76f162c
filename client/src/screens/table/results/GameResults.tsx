import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pathTo } from "../../../api/routes";
import type { FinishedTable } from "../../../api/shapes";
import { useAction } from "../../../api/useAction";
import type { Live } from "../../../api/useTable";
import { sound } from "../../../device/sound";
import { Unseated } from "../../../table/absence/Unseated";
import { forgetOrder } from "../../../table/hand/useHand";
import { asAt } from "../../../table/log/takeovers";
import { MenuButton } from "../../../table/menu/Menu";
import { ReactionButton } from "../../../table/reactions/ReactionButton";
import { HandScores } from "../../../table/scores/HandScores";
import { explanation, finishes, hasWon, headline } from "../../../table/scores/outcome";
import { Places } from "../../../table/scores/Places";
import { ScoreSheet } from "../../../table/scores/ScoreSheet";
import { Standings } from "../../../table/scores/Standings";
import { isSetGame, saySetGame } from "../../../table/set-games/name";
import { TalkButton } from "../../../table/talk/WithTalk";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { lazy } from "../../../ui/layout/lazy";
import { Screen } from "../../../ui/layout/Screen";
import { Confetti } from "../../../ui/pieces/Confetti";
import { Ladder } from "../../../ui/pieces/Ladder";
import { ChallengeResult } from "../../challenges/ChallengeResult";
import { ClubOfTable } from "../../club/ClubOfTable";
import { ReviewSummary } from "../../review/ReviewSummary";
import { useReview } from "../../review/useReview";
import { skipWaiting } from "../../shared/autoStart";
import { useResultsSeen } from "../../shared/my-games/unseenResults";
import { changesSince, Terms } from "../waiting-room/terms/Terms";
import { HighlightList } from "./HighlightList";
import { Podium } from "./Podium";
import { podiumSteps } from "./podiumSteps";
import { ShareSheet } from "./ShareSheet";
import "../../../ui/controls/button-row.css";
import "./results.css";

const DailyResult = lazy("DailyResult", () => import("../../daily/DailyResult"), "section");

/** The results are drawn from `game`. Only the rematch uses the table as it is now. */
export function GameResults({ live, game }: { live: Live; game: FinishedTable }) {
  const { table } = live;
  const lastHand = game.sheet.at(-1);
  const won = hasWon(game);
  const steps = podiumSteps(game);
  const [isSharing, setSharing] = useState(false);
  const hasNewTerms = table.status === "waiting" && table.terms.version !== game.terms.version;

  // A watcher's page does not have a review made until it is opened.
  const reviewing = useReview(game.seat === null ? null : game);
  const isOwnSetGame = isSetGame(game) && game.seat !== null;
  const isSealed = game.secret === null;
  const extras = (
    <>
      {!isSealed && (
        <a class="button large" href={pathTo("replay", game)}>
          {t("results-replay")}
        </a>
      )}
      {/* A daily deal has a line of its own to share, which gives no card away. */}
      {steps.length > 0 && !game.daily && (
        <button
          type="button"
          class="button large"
          aria-haspopup="dialog"
          onClick={() => setSharing(true)}
        >
          {t("copy-share")}
        </button>
      )}
    </>
  );

  /** A set game has no rematch, so its results lead on to another game. */
  function actions() {
    if (!isOwnSetGame) {
      return (
        <RematchActions live={live} hasNewTerms={hasNewTerms}>
          {extras}
        </RematchActions>
      );
    }
    if (!game.challenge) return <DailyActions game={game}>{extras}</DailyActions>;
    return (
      <ChallengeResult game={game} reviewing={reviewing}>
        {extras}
      </ChallengeResult>
    );
  }

  useResultsSeen(game);
  useEffect(() => {
    forgetOrder(game.code);
    if (won) sound("win");
  }, [game.code, won]);

  return (
    <Screen
      title={headline(game)}
      subtitle={sayNotes([saySetGame(game), explanation(game)])}
      picture={
        <>
          {won && <Confetti />}
          {steps.length > 0 ? (
            <Podium game={game} steps={steps} />
          ) : (
            <Ladder steps={game.guide.phases.length} climbers={finishes(game)} />
          )}
        </>
      }
      menu={
        <>
          <ReactionButton live={live} />
          <TalkButton />
          <MenuButton />
        </>
      }
      actions={
        <>
          {actions()}
          {isSharing && <ShareSheet game={game} onClose={() => setSharing(false)} />}
          {game.seat === null && <Unseated table={table} />}
        </>
      }
    >
      {hasNewTerms && <Terms live={live} changed={changesSince(game.terms, table.terms)} />}
      {isOwnSetGame && game.daily && <DailyResult game={game} />}
      <ReviewSummary game={game} reviewing={reviewing} />
      <HighlightList game={game} />
      <Places game={game} />
      {!isSetGame(game) && <ClubOfTable table={table} />}
      {game.game > 1 && <Standings table={game} />}
      {lastHand && <ScoreSheet table={game} totals={finishes(game)} />}
      {lastHand && game.shown && (
        <>
          <h2 class="caption">{t("results-last-hand")}</h2>
          <HandScores table={asAt(game, game.view?.log.at(-1))} hand={lastHand} />
        </>
      )}
    </Screen>
  );
}

function DailyActions({ game, children }: { game: FinishedTable; children: ComponentChildren }) {
  // A practice can be played again from the daily page. The one try has nothing more there.
  const isPractice = game.daily?.practice;
  return (
    <div class="button-row">
      {children}
      {!isPractice && (
        <a class="button large" href={pathTo("review", game)}>
          {t("results-review")}
        </a>
      )}
      <a class="button main large" href={pathTo(isPractice ? "daily" : "home")}>
        {t(isPractice ? "set-game-to-daily" : "results-play")}
      </a>
    </div>
  );
}

interface RematchProps {
  live: Live;
  hasNewTerms: boolean;
  children: ComponentChildren;
}

function RematchActions({ live: { table, ask, refusal }, hasNewTerms, children }: RematchProps) {
  const { run } = useAction();
  const isCalled = table.status === "waiting";

  function rematch() {
    if (isCalled) return ask("agree", { version: table.terms.version });
    if (table.seats.filter(({ kind }) => kind === "human").length === 1) skipWaiting(table.code);
    return ask("rematch");
  }

  return (
    <>
      <ErrorMessage sentence={refusal} />
      {isCalled && (
        <p role="status">
          {t(hasNewTerms ? "results-rematch-called-new-terms" : "results-rematch-called")}
        </p>
      )}
      <div class="button-row">
        {children}
        {table.seat === null ? (
          <a class="button main large" href={pathTo("home")}>
            {t("results-play")}
          </a>
        ) : (
          <button type="button" class="button main large" onClick={() => run(rematch)}>
            {hasNewTerms ? t("room-agree") : t("results-rematch")}
          </button>
        )}
      </div>
    </>
  );
}
