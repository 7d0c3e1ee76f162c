import { useState } from "preact/hooks";
import { FEWEST_SEATS, MOST_SEATS, type Occupant, type SeatKind } from "../../../api/protocol";
import type { Live } from "../../../api/useTable";
import { distinctName } from "../../../table/players/names";
import { count } from "../../../text/words";
import { Icon, type IconName } from "../../../ui/controls/Icon";
import { Row, Rows } from "../../../ui/controls/Row";
import { Select } from "../../../ui/controls/settings";
import { Sheet } from "../../../ui/layout/Sheet";
import { Pawn } from "../../../ui/pieces/Pawn";
import { chosenRivals, LEVELS } from "../../shared/Rivals";
import "./seat-list.css";

/** Who is at the table. The host sets the seats and the AI players, and can remove a guest. */
export function SeatList({ live: { table, ask } }: { live: Live }) {
  const [toRemove, setToRemove] = useState<{ seat: number; name: string } | null>(null);
  const isHost = table.seat !== null && table.seat === table.host;
  const kinds = table.seats.map(({ kind }) => kind);
  const free = table.seats.flatMap(({ name }, seat) => (name === null ? [seat] : []));
  const setSeat = (seat: number, ...kind: SeatKind[]) =>
    ask("terms", { seats: kinds.toSpliced(seat, 1, ...kind) });

  function note({ kind, ready }: Occupant, seat: number) {
    if (kind !== "human") return isHost ? "AI player" : `AI player, ${kind}`;
    const notes = [
      seat === table.seat && "you",
      seat === table.host && "host",
      seat !== table.seat && !table.connected.includes(seat) && "away",
      seat !== table.host && (ready ? "ready" : "deciding"),
    ];
    return notes.filter(Boolean).join(", ");
  }

  function controls({ kind }: Occupant, seat: number, name: string) {
    const remove = () => (kind === "human" ? setToRemove({ seat, name }) : setSeat(seat, "human"));
    return (
      <>
        {kind !== "human" && (
          <Select
            label={`${name}’s level`}
            value={kind}
            options={Object.entries(LEVELS) as [SeatKind, string][]}
            onChange={(level) => setSeat(seat, level)}
          />
        )}
        <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
      </>
    );
  }

  return (
    <>
      <Rows title="At the table">
        <ul class="seat-list">
          {table.seats.map((occupant, seat) => {
            if (occupant.name === null) return null;
            const name = distinctName(table, seat);
            return (
              <li key={seat}>
                <Pawn seat={seat} name={name} />
                <Row title={<bdi>{name}</bdi>} note={note(occupant, seat)} />
                {isHost && seat !== table.seat && controls(occupant, seat, name)}
              </li>
            );
          })}
          {(free.length > 0 || (isHost && kinds.length < MOST_SEATS)) && (
            <li class="soft">
              <span class="free-seat" />
              <Row title={free.length ? count(free.length, "free seat") : "No free seats"} />
              {isHost && (
                <>
                  <IconButton
                    icon="minus"
                    label="Take a free seat away"
                    disabled={free.length === 0 || kinds.length === FEWEST_SEATS}
                    onClick={() => setSeat(Math.max(...free))}
                  />
                  <IconButton
                    icon="plus"
                    label="Add a seat"
                    disabled={kinds.length === MOST_SEATS}
                    onClick={() => setSeat(kinds.length, "human")}
                  />
                </>
              )}
            </li>
          )}
        </ul>
        {isHost && (free.length > 0 || kinds.length < MOST_SEATS) && (
          <button
            type="button"
            class="link"
            onClick={() => setSeat(free[0] ?? kinds.length, chosenRivals().level)}
          >
            <Icon name="plus" /> Add an AI player
          </button>
        )}
      </Rows>
      {toRemove && distinctName(table, toRemove.seat) === toRemove.name && (
        <Sheet title={`Remove ${toRemove.name}?`} onClose={() => setToRemove(null)}>
          <p>Their seat will be free for someone else.</p>
          <button
            type="button"
            class="button main large"
            onClick={() => {
              setToRemove(null);
              ask("remove", { seat: toRemove.seat });
            }}
          >
            Remove from the table
          </button>
        </Sheet>
      )}
    </>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

function IconButton({ icon, label, ...button }: ButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
