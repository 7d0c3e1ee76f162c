import { useEffect } from "preact/hooks";
import { NONCE_BYTES } from "../../../api/generated/limits";
import type { TableView } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import type { Live } from "../../../api/useTable";
import { keepDealNote } from "../../../table/fair/dealNotes";

/**
 * Adds this browser's randomness to the coming game. It is for a screen that shows the commitment:
 * effects run after a screen is painted, so the server is bound before it learns the nonce.
 */
export function useNonce({ table, online }: Live) {
  const mine = table.seat === null ? undefined : table.seats[table.seat];
  useEffect(() => {
    // The game is playable without it, and it is tried again on reconnecting.
    if (online) sendNonce(table).catch(() => {});
  }, [table.commitment, mine?.nonce, online]);
}

/** Sending twice is safe: it is the same nonce, and a seat's first one stands. */
export async function sendNonce({ code, game, commitment, seat, seats }: TableView) {
  if (seat === null) return;
  const sentBefore = Boolean(seats[seat]?.nonce);
  const { nonce } = keepDealNote(code, game, {
    commitment,
    nonce: sentBefore ? null : freshNonce(),
  });
  if (!sentBefore)
    await call("POST /tables/{code}/nonce", { code, commitment, nonce: nonce ?? freshNonce() });
}

function freshNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
