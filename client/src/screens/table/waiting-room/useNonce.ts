import { useEffect } from "preact/hooks";
import { call } from "../../../api/http";
import type { Live } from "../../../api/useTable";
import { nonceFor } from "../../../table/fair/nonce";

/** Sends this seat's nonce. Effects run after a screen is painted, so the commitment shows first. */
export function useNonce({ table, online }: Live) {
  const mine = table.seat === null ? undefined : table.seats[table.seat];
  useEffect(() => {
    const nonce = online && nonceFor(table);
    // The game is playable without it, and it is tried again on reconnecting.
    if (nonce) call("POST /tables/{code}/nonce", { code: table.code, ...nonce }).catch(() => {});
  }, [table.commitment, mine?.nonce, online]);
}
