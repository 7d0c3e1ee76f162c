// A seat at a public table, which its player keeps while they play alone at another.
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { recall, remember } from "../../../device/storage";

const KEY = "kept-seat";

export interface Kept {
  code: string;
  /** The code of the game that is played meanwhile. */
  meanwhile?: string;
}

// Also in memory, since a browser may forbid the storage.
let kept = recall<Kept | null>(KEY, null);
addEventListener("storage", ({ key }) => {
  if (key === KEY) kept = recall(KEY, null);
});

export function keptSeat(): Kept | null {
  return kept;
}

export function keepSeat(next: Kept | null) {
  kept = next;
  remember(KEY, next);
}

/** The code of the public table from which the player may be called back, while at this one. */
export function useKeptSeat({ code, status, seat, seats }: TableView): string | null {
  const [, redraw] = useState({});
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const isDoneWaiting = kept?.code === code && (status !== "waiting" || seat === null);
  useEffect(() => {
    if (isDoneWaiting) keepSeat(null);
  }, [isDoneWaiting]);
  // Nobody should be called away from other people.
  const isAlone = seat !== null && seats.filter(({ kind }) => kind === "human").length === 1;
  return kept && kept.code !== code && isAlone ? kept.code : null;
}
