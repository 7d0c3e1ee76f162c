import { useEffect, useRef } from "preact/hooks";
import type { Level } from "../../../api/shapes";
import type { Live } from "../../../api/useTable";
import { nonceFor } from "../../../table/fair/nonce";

// A guest's nonce is a moment behind the guest. One that has not come by now is not coming.
const NONCE_PATIENCE_MS = 3000;

/** Starts the game once the nonces are in. Free seats go to `fill`, or else are taken away. */
export function useStart({ table, ask }: Live) {
  const latest = useRef(table);
  latest.current = table;
  const stopWaiting = useRef<() => void>(null);
  const noncesIn = table.seats.every(
    ({ kind, name, nonce }, seat) => kind !== "human" || !name || nonce || seat === table.seat,
  );
  useEffect(() => {
    if (noncesIn) stopWaiting.current?.();
  }, [noncesIn]);

  return async function start(fill?: Level) {
    if (!noncesIn) {
      await new Promise<void>((resolve) => {
        stopWaiting.current = resolve;
        setTimeout(resolve, NONCE_PATIENCE_MS);
      });
    }
    return ask("start", { fill, drop_free: true, with_nonce: nonceFor(latest.current) });
  };
}
