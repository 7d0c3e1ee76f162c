import { useRef } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { Refusal } from "../../api/http";
import type { DealtTable } from "../../api/shapes";
import { useFetch } from "../../api/useFetch";
import { type Live, useTable } from "../../api/useTable";
import { Announcer } from "../../table/log/Announcer";
import { hasRoom } from "../../table/players/latecomers";
import { people } from "../../table/players/presence";
import { useLastGame } from "../../table/scores/useLastGame";
import { t } from "../../text/catalogue";
import { animationsAreOn } from "../../ui/cards/flight";
import { useLingering } from "../../ui/layout/useLingering";
import { Blank, Frame } from "./Frame";
import { Play } from "./Play";
import { AfterGame, AfterHand } from "./Results";
import { useAskingAsWatcher } from "./useTelevision";
import { Waiting } from "./Waiting";
import { withShortNames } from "./words";

const LAST_MOVE_MS = 1100;

/** A table, for a screen that the whole room can see and nobody touches. */
export function TableTv({ code }: { code: string }) {
  useAskingAsWatcher();
  const live = useTable(code.toUpperCase());
  if (live instanceof Refusal) {
    if (live.status === 404) return <Blank title={t("room-missing")} />;
    if (live.code === "sealed") return <Blank title={t("sealed-title")} note={t("sealed-note")} />;
    return (
      <Blank
        title={t(live.status === 503 ? "room-unavailable" : "room-broken")}
        note={live.message}
      />
    );
  }
  return live ? <Following live={live} /> : <Blank title={t("room-loading")} delayed />;
}

function Following({ live }: { live: Live }) {
  const table = withShortNames(live.table);
  const { code, status, view } = table;
  const invitation = useFetch("GET /tables/{code}/invitation", { code }, { changes: live.online });
  const lastGame = useLastGame(table, undefined);
  const inHand = status === "playing" && view?.step !== "deal";
  const hasJustEnded = useLingering(inHand, LAST_MOVE_MS) && animationsAreOn();
  // The first to ask for a rematch must not take the results from those who are still reading.
  const agreedTo = useRef(1);
  if (status === "waiting" && people(table).every((seat) => table.seats[seat]?.ready)) {
    agreedTo.current = table.game;
  }

  function stage() {
    if (view && (inHand || hasJustEnded)) {
      return <Play key={`${table.game}.${view.hand}`} table={table as DealtTable} />;
    }
    if (status === "playing") return <AfterHand table={table as DealtTable} />;
    if (lastGame && (status === "over" || agreedTo.current !== table.game)) {
      if (lastGame === "loading") return null;
      return <AfterGame table={table} game={withShortNames(lastGame)} />;
    }
    return table.host !== null && <Waiting table={table} host={table.host} />;
  }

  if (status === "over" && !lastGame) {
    return <Blank title={t("room-closed")} note={t("room-closed-note")} />;
  }
  return (
    <Frame code={code} invitation={invitation.answer} offer={offerAt(table)} isOnline={live.online}>
      {stage()}
      <Announcer table={table} />
    </Frame>
  );
}

function offerAt(table: TableView): string {
  if (table.status === "over") return t("tv-scan-results");
  const isOpen =
    table.status === "waiting" ? table.seats.some(({ name }) => name === null) : hasRoom(table);
  return isOpen ? t("tv-scan-join") : t("tv-scan-watch");
}
