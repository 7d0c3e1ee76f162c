import { pathTo } from "../../api/routes";
import type { PastGame } from "../../api/shapes";
import { useFetch } from "../../api/useFetch";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { LanguageButton } from "../../ui/layout/LanguageButton";
import { Notice } from "../../ui/layout/Notice";
import { useTitle } from "../../ui/layout/title";
import { ReviewLink } from "../review/ReviewSummary";
import { GameNotShown } from "../shared/GameNotShown";
import { Retry } from "../shared/Retry";
import { Sealed } from "../shared/set-games/Sealed";
import { Controls } from "./Controls";
import { HandPicker } from "./HandPicker";
import { Luck } from "./luck/Luck";
import { OpenTable } from "./OpenTable";
import { Proof } from "./proof/Proof";
import { usePlayback } from "./usePlayback";
import { useScrollToHash } from "./useScrollToHash";
import "./replay.css";

export function ReplayPage({ code, game }: { code: string; game: string }) {
  const { answer, failure } = useFetch("GET /tables/{code}/games/{game}", { code, game });
  if (failure?.code === "sealed" || (answer?.daily && !answer.secret)) {
    return <Sealed opensAt={answer?.daily?.opens_at} />;
  }
  if (answer) return <Replay game={answer as PastGame} />;
  if (!failure) return <Notice title={t("replay-loading")} delayed />;
  return <GameNotShown title={t("replay-failed")} code={code} refusal={failure} />;
}

function Replay({ game }: { game: PastGame }) {
  const playback = usePlayback(game);
  const { moment } = playback;
  const page = useScrollToHash();
  const title = t("replay-title", { game: game.game });
  useTitle(title);

  return (
    <main ref={page} class="replay">
      <div class="replay-screen">
        <div class="replay-bar">
          <a class="icon-button" href={pathTo("table", game)} aria-label={t("replay-back")}>
            <Icon name="back" />
          </a>
          <h1>{title}</h1>
          <HandPicker game={game} playback={playback} />
          <nav aria-label={t("replay-contents")}>
            <a class="link replay-to-review" href={pathTo("review", game)}>
              {t("replay-review")}
            </a>
            <a class="link replay-to-luck" href="#luck">
              {t("replay-luck")}
            </a>
            <a class="link" href="#proof">
              {t("replay-proof")}
            </a>
          </nav>
          <LanguageButton />
        </div>
        <div class="replay-felt" />
        {moment && <OpenTable key={moment.step.hand} moment={moment} />}
        <div class="replay-tray on-felt">
          <Retry {...playback} />
          {moment && <Controls moment={moment} playback={playback} />}
        </div>
      </div>
      <div class="replay-part">
        <ReviewLink game={game} />
      </div>
      <Luck game={game} />
      <Proof game={game} />
      {game.games > 1 && <OtherGames game={game} />}
    </main>
  );
}

function OtherGames({ game: { code, game, games } }: { game: PastGame }) {
  return (
    <nav class="replay-part" aria-labelledby="games-title">
      <h2 id="games-title">{t("replay-games")}</h2>
      <div class="other-games">
        {Array.from({ length: games }, (_, index) => games - index).map((number) => (
          <a
            key={number}
            class="button"
            href={pathTo("replay", { code, game: number })}
            aria-current={number === game ? "page" : undefined}
          >
            {t("replay-game", { game: number })}
          </a>
        ))}
      </div>
    </nav>
  );
}
