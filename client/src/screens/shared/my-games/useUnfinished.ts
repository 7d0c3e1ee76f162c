import { useEffect } from "preact/hooks";
import type { TableSummary } from "../../../api/generated/protocol";
import { useFetch } from "../../../api/useFetch";
import { useReturns } from "../../../device/useReturns";

const READ_EVERY_MS = 30_000;

const readers = new Set<() => void>();

/** For a page that has heard of a change at one of the player's tables. */
export function rereadUnfinished() {
  for (const read of readers) read();
}

/** Whether the table is waiting for the player, or is playing on for days without them. */
export function needsPlayer(table: TableSummary): boolean {
  return table.your_turn || table.room_step !== null || (table.slow && table.covered);
}

/**
 * The player's tables: those where it is their turn, the longest wait first; others that need them;
 * other games; waiting rooms. A page is of use without this list, so a failure is not worth a message.
 */
export function useUnfinished(): TableSummary[] {
  const again = { changes: useReturns(), everyMs: READ_EVERY_MS };
  const { answer, retry } = useFetch("GET /me/tables", {}, again);
  useEffect(() => {
    readers.add(retry);
    return () => readers.delete(retry);
  }, []);
  const tables = answer?.tables ?? [];
  const others = tables.filter((each) => !needsPlayer(each));
  return [
    ...tables.filter((each) => each.your_turn).sort((a, b) => (a.since ?? 0) - (b.since ?? 0)),
    ...tables.filter((each) => needsPlayer(each) && !each.your_turn),
    ...others.filter(({ status }) => status !== "waiting"),
    ...others.filter(({ status }) => status === "waiting"),
  ];
}
