import { useState } from "preact/hooks";
import { callTable } from "../../api/http";
import type { Table } from "../../api/protocol";
import type { Live } from "../../api/useTable";
import { count } from "../../text/words";
import { CopyField } from "../../ui/controls/CopyField";
import { Pawn } from "../../ui/pieces/Pawn";
import { Stake, Winnings } from "../../ui/pieces/Stake";
import { nameOf } from "../players/names";
import { people } from "../players/presence";

interface SeatLink {
  seat: number;
  url: string;
  qr: string;
}

/** Who is in each seat, what is at stake, and the host's way to let a guest back in. */
export function Players({ live: { table, refuse } }: { live: Live }) {
  const [link, setLink] = useState<SeatLink | null>(null);
  const { stake } = table.terms;
  const friendly = table.status === "playing" && !stake && !table.terms.public;
  const hosting = friendly && table.seat !== null && table.seat === table.host;
  const guests = hosting ? people(table).filter((seat) => seat !== table.seat) : [];
  const makeLink = (seat: number) =>
    callTable<SeatLink>(table.code, "seat-link", { seat }).then(
      (made) => setLink({ ...made, seat }),
      (error: Error) => refuse(error.message),
    );

  if (link) {
    return (
      <>
        <p>
          Show or send this to {nameOf(table, link.seat)} alone. Whoever opens it first takes that
          seat, and sees its cards. A player who is still connected is asked first.
        </p>
        <img class="menu-qr" src={link.qr} alt="The link as a QR code" />
        <CopyField label="Seat link" url={link.url} />
      </>
    );
  }
  return (
    <>
      <ul class="menu-players">
        {table.seats.map(({ chips, times_moved }, seat) => (
          <li key={seat}>
            <Pawn seat={seat} name={nameOf(table, seat)} />
            <p>
              {nameOf(table, seat)}{" "}
              <small>
                {standing(table, seat)}
                {times_moved > 0 && ". Moved to another device"}
              </small>
            </p>
            {chips !== 0 && <Winnings chips={chips} />}
            {guests.includes(seat) && (
              <button
                type="button"
                class="button"
                aria-label={`Seat link for ${nameOf(table, seat)}`}
                onClick={() => makeLink(seat)}
              >
                Seat link
              </button>
            )}
          </li>
        ))}
      </ul>
      {guests.length > 0 && (
        <p class="soft">A seat link lets a player carry on from another phone.</p>
      )}
      {stake > 0 && (
        <p class="menu-stake">
          <Stake chips={stake} /> Each player pays {count(stake, "chip")} to each who places higher.
        </p>
      )}
    </>
  );
}

function standing({ seats, host, connected }: Table, seat: number): string {
  const occupant = seats[seat];
  if (occupant?.kind !== "human") return `AI player, ${occupant?.kind}. Sees no hidden cards`;
  if (occupant.left) return occupant.left_early ? "Left. An AI player has the seat" : "Left";
  if (occupant.covered) return "Away. An AI player is standing in";
  const presence = connected.includes(seat) ? "Connected" : "Not connected";
  return seat === host ? `Host. ${presence}` : presence;
}
