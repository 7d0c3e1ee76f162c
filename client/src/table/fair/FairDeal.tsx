import type { Table } from "../../api/protocol";
import { listed } from "../../text/words";
import { nameOf } from "../players/names";
import "./commitment.css";

/** What the server has committed itself to, and what that does and does not prove. */
export function FairDeal({ table }: { table: Table }) {
  const mixers = table.seats.flatMap(({ nonce }, seat) =>
    nonce ? [seat === table.seat ? "you" : nameOf(table, seat)] : [],
  );
  const added = table.status === "waiting" ? "Added so far by" : "Added by";
  return (
    <>
      <p>The server picked a secret before this game. This is its fingerprint:</p>
      <code class="commitment">{table.commitment}</code>
      <p>
        Each player’s browser then adds a random number of its own. Every shuffle follows from the
        secret and those numbers, so nobody can pick the cards.
      </p>
      {mixers.length > 0 && (
        <p class="seal-mixers">
          {added} {listed(mixers)}.
        </p>
      )}
      {table.secret && (
        <>
          <p>The game is over, so here is the secret:</p>
          <code class="commitment">{table.secret}</code>
        </>
      )}
      <p class="soft">
        After the game, the replay lets you check the secret and every deal in one tap. The server
        does know the cards during play. AI players cannot see hidden cards.
      </p>
    </>
  );
}
