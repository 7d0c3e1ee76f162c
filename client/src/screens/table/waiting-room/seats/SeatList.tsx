import { useState } from "preact/hooks";
import { FEWEST_SEATS, MOST_SEATS } from "../../../../api/generated/limits";
import type { ChairView } from "../../../../api/generated/protocol";
import type { SeatKind } from "../../../../api/shapes";
import type { Live } from "../../../../api/useTable";
import { seatNotes } from "../../../../table/handicaps/seatNotes";
import { distinctName } from "../../../../table/players/names";
import { SeatFace } from "../../../../table/players/SeatFace";
import { t } from "../../../../text/catalogue";
import { sayNotes, saySeries } from "../../../../text/formats";
import { Icon } from "../../../../ui/controls/Icon";
import { IconButton } from "../../../../ui/controls/IconButton";
import { Row, Rows } from "../../../../ui/controls/Row";
import { Select } from "../../../../ui/controls/settings";
import { lazy } from "../../../../ui/layout/lazy";
import { Sheet } from "../../../../ui/layout/Sheet";
import { levelOptions } from "../../../shared/Rivals";
import { chosenRivals } from "../../../shared/solo";
import "./seat-list.css";

const EvenGame = lazy("EvenGame", () => import("./EvenGame"), "section");

/** Who is at the table. The host sets the seats and the AI players, and can remove a guest. */
export function SeatList({ live }: { live: Live }) {
  const { table, ask } = live;
  const [showsHandicaps, showHandicaps] = useState(false);
  const [toRemove, setToRemove] = useState<{ seat: number; name: string } | null>(null);
  const isHost = table.seat !== null && table.seat === table.host;
  const kinds = table.seats.map(({ kind }) => kind);
  const free = table.seats.flatMap(({ name }, seat) => (name === null ? [seat] : []));
  const setSeat = (seat: number, ...kind: SeatKind[]) =>
    ask("terms", { seats: kinds.toSpliced(seat, 1, ...kind) });

  function note({ kind, ready }: ChairView, seat: number) {
    if (kind !== "human")
      return isHost ? t("room-seat-ai") : t("room-seat-ai-level", { level: kind });
    const notes = [
      seat === table.seat && t("room-seat-you"),
      seat === table.host && t("room-seat-host"),
      seat !== table.seat && !table.connected.includes(seat) && t("room-seat-away"),
      seat !== table.seat && table.busy.includes(seat) && t("room-seat-busy"),
      seat !== table.host && (ready ? t("room-seat-ready") : t("room-seat-deciding")),
    ];
    return saySeries(notes.filter((note) => note !== false));
  }

  function controls({ kind }: ChairView, seat: number, name: string) {
    const remove = () => (kind === "human" ? setToRemove({ seat, name }) : setSeat(seat, "human"));
    return (
      <>
        {kind !== "human" && (
          <Select
            label={t("room-level", { name })}
            value={kind}
            options={levelOptions()}
            onChange={(level) => setSeat(seat, level)}
          />
        )}
        <IconButton icon="close" tooltip label={t("room-remove", { name })} onClick={remove} />
      </>
    );
  }

  return (
    <>
      <Rows title={t("room-seats")}>
        <ul class="seat-list">
          {table.seats.map((occupant, seat) => {
            if (occupant.name === null) return null;
            const name = distinctName(table, seat);
            return (
              <li key={seat}>
                <SeatFace table={table} seat={seat} />
                <Row
                  title={<bdi>{name}</bdi>}
                  note={sayNotes([note(occupant, seat), ...seatNotes(table, seat)])}
                />
                {isHost && seat !== table.seat && controls(occupant, seat, name)}
              </li>
            );
          })}
          {(free.length > 0 || (isHost && kinds.length < MOST_SEATS)) && (
            <li class="soft">
              <span class="free-seat" />
              <Row title={t("room-free-seats", { count: free.length })} />
              {isHost && (
                <>
                  <IconButton
                    icon="minus"
                    tooltip
                    label={t("room-drop-seat")}
                    disabled={free.length === 0 || kinds.length === FEWEST_SEATS}
                    onClick={() => setSeat(Math.max(...free))}
                  />
                  <IconButton
                    icon="plus"
                    tooltip
                    label={t("room-add-seat")}
                    disabled={kinds.length === MOST_SEATS}
                    onClick={() => setSeat(kinds.length, "human")}
                  />
                </>
              )}
            </li>
          )}
        </ul>
        {isHost && (
          <div class="link-row">
            {(free.length > 0 || kinds.length < MOST_SEATS) && (
              <button
                type="button"
                class="link"
                onClick={() => setSeat(free[0] ?? kinds.length, chosenRivals().level)}
              >
                <Icon name="plus" /> {t("room-add-ai")}
              </button>
            )}
            <button
              type="button"
              class="link"
              aria-haspopup="dialog"
              onClick={() => showHandicaps(true)}
            >
              {t("even-title")}
            </button>
          </div>
        )}
      </Rows>
      {showsHandicaps && isHost && (
        <Sheet title={t("even-title")} onClose={() => showHandicaps(false)}>
          <EvenGame live={live} />
        </Sheet>
      )}
      {toRemove && distinctName(table, toRemove.seat) === toRemove.name && (
        <Sheet
          title={t("room-remove-title", { name: toRemove.name })}
          onClose={() => setToRemove(null)}
        >
          <p>{t("room-remove-note")}</p>
          <button
            type="button"
            class="button main large"
            onClick={() => {
              setToRemove(null);
              ask("remove", { seat: toRemove.seat });
            }}
          >
            {t("room-remove-confirm")}
          </button>
        </Sheet>
      )}
    </>
  );
}
