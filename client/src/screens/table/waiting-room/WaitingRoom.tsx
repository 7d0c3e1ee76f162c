import type { TableView } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import type { FinishedTable } from "../../../api/shapes";
import type { Live } from "../../../api/useTable";
import { shownName } from "../../../api/visitor";
import { headStartOf } from "../../../table/handicaps/handicaps";
import { MenuButton } from "../../../table/menu/Menu";
import { nameOf } from "../../../table/players/names";
import { pieceOf } from "../../../table/players/SeatPawn";
import { Standings } from "../../../table/scores/Standings";
import { TalkButton } from "../../../table/talk/WithTalk";
import { t } from "../../../text/catalogue";
import { ErrorMessage } from "../../../ui/controls/ErrorMessage";
import { Notice } from "../../../ui/layout/Notice";
import { Screen } from "../../../ui/layout/Screen";
import { SiteLinks } from "../../../ui/layout/SiteLinks";
import { Ladder } from "../../../ui/pieces/Ladder";
import { ClubOfTable } from "../../club/ClubOfTable";
import { CommitmentButton } from "./CommitmentButton";
import { Invitation } from "./Invitation";
import { LastGame } from "./LastGame";
import { RoomActions } from "./RoomActions";
import { SeatList } from "./seats/SeatList";
import { Terms, useUnagreedChanges } from "./terms/Terms";
import { useArrivalAlert } from "./useArrivalAlert";
import { useNonce } from "./useNonce";

interface Props {
  live: Live;
  lastGame: FinishedTable | null;
}

/** A table without a game. It has a host for as long as it is open. */
export function WaitingRoom(props: Props) {
  const { status, host } = props.live.table;
  return status === "over" || host === null ? <Closed /> : <RoomContents {...props} host={host} />;
}

function RoomContents({ live, lastGame, host }: Props & { host: number }) {
  const { table } = live;
  const changed = useUnagreedChanges(table);
  useNonce(live);
  useArrivalAlert(table);

  const mine = table.seat === null ? undefined : table.seats[table.seat];
  // Whoever has yet to accept the terms reads them first.
  const deciding = !mine || (!mine.ready && table.seat !== table.host);
  const climbers = table.seats.flatMap(({ name }, seat) =>
    name === null
      ? []
      : [
          {
            ...pieceOf(table, seat),
            name: shownName(name),
            done: headStartOf(table.terms.rules, seat),
          },
        ],
  );
  return (
    <Screen
      title={heading(table, nameOf(table, host))}
      subtitle={mine || table.unseated ? undefined : t("room-tagline")}
      picture={
        deciding ? (
          <Ladder steps={table.guide.phases.length} climbers={climbers} />
        ) : (
          <Invitation code={table.code} />
        )
      }
      menu={
        <>
          <CommitmentButton table={table} />
          <TalkButton />
          <MenuButton />
        </>
      }
      actions={
        <>
          <ErrorMessage sentence={live.refusal} />
          <RoomActions live={live} host={host} />
        </>
      }
    >
      {deciding && <Terms live={live} changed={changed} />}
      <SeatList live={live} />
      <ClubOfTable table={table} />
      {lastGame && <LastGame game={lastGame} />}
      {table.standings.length > 0 && <Standings table={table} />}
      {!deciding && <Terms live={live} changed={changed} />}
      <SiteLinks table={table.code} />
    </Screen>
  );
}

function heading(table: TableView, host: string): string {
  const free = table.seats.filter(({ name }) => name === null).length;
  if (table.unseated === "removed") return t("room-title-removed", { host });
  if (table.seat === null) return free ? t("room-title-invited", { host }) : t("room-title-full");
  if (table.game > 1) return t("room-title-rematch", { game: table.game });
  if (table.seat !== table.host) return t("room-title-guest", { host });
  if (!free) return t("room-title-complete");
  return table.terms.public ? t("room-title-public", { count: free }) : t("room-title-private");
}

function Closed() {
  return (
    <Notice title={t("room-closed")}>
      <p class="soft">{t("room-closed-note")}</p>
      <a class="button main large" href={pathTo("new")}>
        {t("room-make-new")}
      </a>
      <SiteLinks />
    </Notice>
  );
}
