import { NONCE_BYTES } from "../../api/generated/limits";
import type { Nonce, TableView } from "../../api/generated/protocol";
import { keepDealNote } from "./dealNotes";

/**
 * This browser's randomness for the coming game, or null if its seat has given some. The commitment
 * is noted first, so the server is bound before it learns the nonce. Asking again gives the same.
 */
export function nonceFor({ code, game, commitment, seat, seats }: TableView): Nonce | null {
  if (seat === null) return null;
  const sentBefore = Boolean(seats[seat]?.nonce);
  const { nonce } = keepDealNote(code, game, {
    commitment,
    nonce: sentBefore ? null : freshNonce(),
  });
  return sentBefore ? null : { commitment, nonce: nonce ?? freshNonce() };
}

function freshNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
