import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { Refusal } from "../../api/http";
import { pathTo } from "../../api/routes";
import type { DealtTable } from "../../api/shapes";
import { type Live, useTable } from "../../api/useTable";
import { useVisitor } from "../../api/visitor";
import { useWakeLock } from "../../device/useWakeLock";
import { startWorker } from "../../push/start";
import { heldIfPaused, isPaused } from "../../table/absence/pause";
import { SeatLink } from "../../table/absence/SeatLink";
import { isSlow } from "../../table/absence/slow";
import { Board } from "../../table/board/Board";
import { useCalls } from "../../table/board/useCalls";
import { hasSatAt } from "../../table/fair/dealNotes";
import { useMatchedNote } from "../../table/fair/useMatchedNote";
import { Announcer } from "../../table/log/Announcer";
import { Scores, WithMenu } from "../../table/menu/Menu";
import { Bubbles } from "../../table/reactions/Bubbles";
import { useLastGame } from "../../table/scores/useLastGame";
import { saySetGame } from "../../table/set-games/name";
import { WithTalk } from "../../table/talk/WithTalk";
import { t } from "../../text/catalogue";
import { animationsAreOn } from "../../ui/cards/flight";
import { readMove } from "../../ui/cards/notation";
import { lazy } from "../../ui/layout/lazy";
import { Notice, Toast } from "../../ui/layout/Notice";
import { useTitle } from "../../ui/layout/title";
import { useLingering } from "../../ui/layout/useLingering";
import { skipWaiting, startsByItself } from "../shared/autoStart";
import { useKeptSeatAt } from "./kept-seat/keptSeat";
import { useHasNotices } from "./notices/useHasNotices";
import { Shuffling } from "./Shuffling";

const CallBack = lazy("CallBack", () => import("./kept-seat/CallBack"), "extra");
const GameResults = lazy("GameResults", () => import("./results/GameResults"));
const HandResults = lazy("HandResults", () => import("./results/HandResults"));
const Notices = lazy("Notices", () => import("./notices/Notices"), "extra");
const Sealed = lazy("Sealed", () => import("../shared/set-games/Sealed"));
const SlowNotices = lazy("SlowNotices", () => import("./slow/SlowNotices"), "extra");
const WaitingRoom = lazy("WaitingRoom", () => import("./waiting-room/WaitingRoom"));

const LAST_MOVE_MS = 1100;

export function TablePage({ code }: { code: string }) {
  const live = useTable(code);
  // An invitation leads to a waiting room, which can load while the socket opens. Whoever has sat
  // here already has either loaded it or is coming back to a game.
  useEffect(() => {
    if (!live && !hasSatAt(code)) WaitingRoom.preload();
  }, []);
  if (live instanceof Refusal) {
    if (live.code === "sealed") return <Sealed />;
    const missing = live.status === 404;
    return (
      <Notice title={refusalTitle(live)}>
        <p class="soft">{missing ? t("room-missing-note") : live.message}</p>
        <a class="button main" href={pathTo("home")}>
          {t("room-go-home")}
        </a>
      </Notice>
    );
  }
  if (!live) return <Notice title={t("room-loading")} delayed />;
  return <TableScreen live={heldIfPaused(live)} />;
}

function refusalTitle({ status }: Refusal): string {
  if (status === 404) return t("room-missing");
  return status === 503 ? t("room-unavailable") : t("room-broken");
}

/** Chooses the screen that the table calls for. */
function TableScreen({ live }: { live: Live }) {
  const { table } = live;
  const atBoard = useBoardShown(table);
  const { isShuffling, stopShuffling } = useShuffling(table);
  const hasNotices = useHasNotices(table);
  const slow = isSlow(table.terms);
  const isSlowSeat = slow && table.seat !== null && table.status !== "over";
  useRestLoaded(live);
  useMatchedNote(table);
  const keptAt = useKeptSeatAt(table);
  useTitle(saySetGame(table));
  useCalls(table);
  useWakeLock(atBoard && !slow && !isPaused(table) && table.view?.turn !== table.seat);
  const lastGame = useLastGame(table, useVisitor().me?.id);
  // Results stay up until their player answers the rematch.
  const answered = useRef<number>(null);
  if (table.status !== "waiting") answered.current = null;
  else if (table.seats[table.seat ?? -1]?.ready) answered.current = table.game;

  function notices() {
    if (!hasNotices && !keptAt) return null;
    return (
      <Notices live={live}>
        {keptAt && (
          <CallBack
            key={keptAt}
            code={keptAt}
            isInGame={table.status === "playing" && table.seat !== null}
          />
        )}
      </Notices>
    );
  }

  function screen() {
    if (isShuffling) return <Shuffling live={live} onRefused={stopShuffling} />;
    if (atBoard) {
      const deal = `${table.game}.${table.view?.hand}.${table.seat}`;
      return <Board key={deal} live={live} table={table as DealtTable} />;
    }
    if (table.status === "playing") return <HandResults live={live} table={table as DealtTable} />;
    if (table.status === "over" || (table.seat !== null && answered.current !== table.game)) {
      if (lastGame === "loading") return <Notice title={t("room-loading-results")} delayed />;
      if (lastGame && (table.status === "over" || lastGame.seat !== null)) {
        return <GameResults live={live} game={lastGame} />;
      }
    }
    return <WaitingRoom live={live} lastGame={lastGame === "loading" ? null : lastGame} />;
  }

  return (
    <WithMenu live={live}>
      <WithTalk live={live}>
        {isSlowSeat ? <SlowNotices live={live} /> : notices()}
        {screen()}
      </WithTalk>
      <Announcer table={table} />
      <SeatLink live={live} />
      <Bubbles table={table} />
      {!live.online && !atBoard && <Toast>{t("room-reconnecting")}</Toast>}
    </WithMenu>
  );
}

/** Whether this waiting room starts by itself. After a refusal it is an ordinary one. */
function useShuffling({ code, status }: TableView) {
  const [, redraw] = useState({});
  useEffect(() => {
    if (status === "playing" && startsByItself(code)) skipWaiting(null);
  }, [status]);
  function stopShuffling() {
    skipWaiting(null);
    redraw({});
  }
  return { isShuffling: status === "waiting" && startsByItself(code), stopShuffling };
}

/** Scores, results and the service worker load once play is under way, so no first card waits. */
function useRestLoaded({ table: { view, seat }, online }: Live) {
  const isUnderWay =
    view !== null &&
    (seat === null ||
      view.hand > 1 ||
      view.log.some((entry) => entry.seat === seat && readMove(entry.move).verb === "discard"));
  useEffect(() => {
    if (!isUnderWay || !online) return;
    for (const part of [HandResults, GameResults, Scores]) part.preload();
    startWorker();
  }, [isUnderWay, online]);
}

/** True during a hand, and for a moment after it, so that its last move is seen. */
function useBoardShown({ status, view, terms }: TableView): boolean {
  // A slow table deals again at once, and gives the scores in its news.
  const inHand = status === "playing" && (view?.step !== "deal" || isSlow(terms));
  const hasJustEnded = useLingering(inHand, LAST_MOVE_MS);
  return view !== null && (inHand || (hasJustEnded && animationsAreOn()));
}
