import type { ChairView, TableView } from "../../api/generated/protocol";
import { seatNotes } from "../../table/handicaps/seatNotes";
import { nameOf } from "../../table/players/names";
import { people } from "../../table/players/presence";
import { SeatPawn } from "../../table/players/SeatPawn";
import { t } from "../../text/catalogue";
import { sayNotes } from "../../text/formats";
import { Stage } from "./Frame";
import { sayWaitingFor } from "./words";
import "./waiting.css";

/** Who has come so far, beside a QR code that is large enough for the far end of the room. */
export function Waiting({ table, host }: { table: TableView; host: number }) {
  const { seats, game } = table;
  const free = seats.filter(({ name }) => name === null).length;
  const deciding = people(table).filter((seat) => seat !== host && !seats[seat]?.ready);
  const hostName = nameOf(table, host);
  function title() {
    if (game > 1) return t("room-title-rematch", { game });
    return free ? t("room-title-invited", { host: hostName }) : t("room-title-complete");
  }
  return (
    <Stage
      title={title()}
      note={
        free
          ? t("room-free-seats", { count: free })
          : (sayWaitingFor(table, deciding) ?? t("tv-host-starts", { host: hostName }))
      }
    >
      <ul class="tv-chairs" aria-label={t("room-seats")}>
        {seats.map((chair, seat) => (
          <li key={seat} data-free={chair.name === null}>
            {chair.name === null ? (
              t("tv-free-seat")
            ) : (
              <>
                <SeatPawn table={table} seat={seat} />
                <p>
                  <bdi>{nameOf(table, seat)}</bdi> <small>{noteOn(table, chair, seat)}</small>
                </p>
              </>
            )}
          </li>
        ))}
      </ul>
    </Stage>
  );
}

function noteOn(table: TableView, { kind, ready, standing }: ChairView, seat: number): string {
  const wins = table.standings[standing ?? -1]?.wins;
  function role() {
    if (kind !== "human") return t("room-seat-ai-level", { level: kind });
    if (seat === table.host) return t("room-seat-host");
    return ready ? t("room-seat-ready") : t("room-seat-deciding");
  }
  return sayNotes([role(), wins && t("tv-wins", { count: wins }), ...seatNotes(table, seat)]);
}
