import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import type { Live } from "../../api/useTable";
import { go } from "../../device/address";
import { count } from "../../text/words";
import { forgetOrder } from "../hand/useHand";
import { people } from "../players/presence";

const READING_MS = 1500;

/** Says what leaving will cost, and leaves for that much and no more. */
export function Leaving({ live }: { live: Live }) {
  const { table } = live;
  const cost = table.leave_cost ?? 0;
  // The price must not rise under a finger, so after a rise the button waits until it can be read.
  const [read, setRead] = useState(cost);
  useEffect(() => {
    const timer = setTimeout(() => setRead(cost), READING_MS);
    return () => clearTimeout(timer);
  }, [cost]);

  async function leave(event: MouseEvent) {
    if (event.detail > 1) return;
    if (!(await live.ask("leave", { cost }))) return;
    forgetOrder(table.code);
    go(pathTo("home"));
  }

  return (
    <>
      <p>{consequence(table)}</p>
      {table.terms.stake > 0 && (
        <p role="status">
          <b>
            {cost ? `Leaving now costs ${count(cost, "chip")},` : "Leaving now costs no chips."}
          </b>
          {cost > 0 && " the same as coming last."}
        </p>
      )}
      <button type="button" class="button danger" disabled={cost > read} onClick={leave}>
        {cost ? `Leave and pay ${count(cost, "chip")}` : "Leave for good"}
      </button>
    </>
  );
}

function consequence(table: Table): string {
  if (table.status === "waiting") return "Your seat will be free for someone else.";
  if (table.status === "over") return "The game is over. You will have no seat in a rematch.";
  if (people(table).length === 1) return "You are the last person here, so the game will end.";
  if (table.view?.seats[table.seat ?? -1]?.place) return "You have finished, and keep your place.";
  return "An AI player will take your seat, and you cannot have it back.";
}
