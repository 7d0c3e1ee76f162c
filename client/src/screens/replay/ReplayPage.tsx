import { useEffect } from "preact/hooks";
import type { PastGame } from "../../api/pastGames";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { Icon } from "../../ui/controls/Icon";
import { Notice } from "../../ui/layout/Notice";
import { Retry } from "../shared/Retry";
import { Controls } from "./Controls";
import { HandPicker } from "./HandPicker";
import { Luck } from "./luck/Luck";
import { OpenTable } from "./OpenTable";
import { Proof } from "./proof/Proof";
import { usePlayback } from "./usePlayback";
import { useScrollToHash } from "./useScrollToHash";
import "./replay.css";

export function ReplayPage({ code, game }: { code: string; game: string }) {
  const { answer, refusal, retry } = useFetch<PastGame>(`/tables/${code}/games/${game}`);
  if (answer) return <Replay game={answer} />;
  if (!refusal) return <Notice title="Finding the game…" patient />;
  return (
    <Notice title="This game cannot be shown">
      <p class="soft">{refusal}</p>
      <a class="button main" href={pathTo("table", { code })}>
        Go to the table
      </a>
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

function Replay({ game }: { game: PastGame }) {
  const playback = usePlayback(game);
  const { moment } = playback;
  const page = useScrollToHash();
  const title = `Replay of game ${game.game}`;
  useEffect(() => {
    document.title = `${title} · Ten Steps`;
  }, [title]);

  return (
    <main ref={page} class="replay">
      <div class="replay-screen">
        <div class="replay-bar">
          <a class="icon-button" href={pathTo("table", game)} aria-label="Back to the table">
            <Icon name="back" />
          </a>
          <h1>{title}</h1>
          <HandPicker game={game} playback={playback} />
          <nav aria-label="On this page">
            <a class="link" href="#luck">
              Luck
            </a>
            <a class="link" href="#proof">
              Fair deal
            </a>
          </nav>
        </div>
        <div class="replay-felt" />
        {moment && <OpenTable key={moment.step.hand} moment={moment} />}
        <div class="replay-tray on-felt">
          <Retry {...playback} />
          {moment && <Controls moment={moment} playback={playback} />}
        </div>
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
      <h2 id="games-title">Games at this table</h2>
      <div class="other-games">
        {Array.from({ length: games }, (_, index) => games - index).map((number) => (
          <a
            key={number}
            class="button"
            href={pathTo("replay", { code, game: number })}
            aria-current={number === game ? "page" : undefined}
          >
            Game {number}
          </a>
        ))}
      </div>
    </nav>
  );
}
