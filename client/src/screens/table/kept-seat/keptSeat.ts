// A seat at a public table, which its player keeps while they are elsewhere on the site.
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { recall, remember } from "../../../device/storage";

const KEY = "kept-seat";

interface Kept {
  code: string;
  /** The code of the game that is played meanwhile. */
  meanwhile?: string;
}

// Also in memory, since a browser may forbid the storage.
let kept = recall<Kept | null>(KEY, null);
const listeners = new Set<() => void>();

function follow(next: Kept | null) {
  kept = next;
  for (const listener of listeners) listener();
}

addEventListener("storage", ({ key }) => key === KEY && follow(recall(KEY, null)));
// A page that Back restores has missed those events.
addEventListener("pageshow", ({ persisted }) => persisted && follow(recall(KEY, null)));

export function keptSeat(): Kept | null {
  return kept;
}

export function keepSeat(next: Kept | null) {
  remember(KEY, next);
  follow(next);
}

/** The code of the public table from which the player may be called back. */
export function useKeptSeat(): string | null {
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return kept?.code ?? null;
}

/** The same while at a table, which may be that one, or the game that is played meanwhile. */
export function useKeptSeatAt({ code, status, seat, seats }: TableView): string | null {
  const keptAt = useKeptSeat();
  const isDoneWaiting = keptAt === code && (status !== "waiting" || seat === null);
  // Nobody should be called away from other people.
  const isWithOthers = seat !== null && seats.filter(({ kind }) => kind === "human").length > 1;
  const calledTo = keptAt === code || isWithOthers ? null : keptAt;
  const isMeanwhile = calledTo !== null && seat !== null && status === "playing";
  useEffect(() => {
    if (isDoneWaiting) keepSeat(null);
    if (isMeanwhile) keepSeat({ code: calledTo, meanwhile: code });
  }, [isDoneWaiting, isMeanwhile]);
  return calledTo;
}
