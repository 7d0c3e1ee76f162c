import type { TableView } from "../../api/generated/protocol";
import type { Live } from "../../api/useTable";

export function isPaused({ paused_by }: TableView): boolean {
  return paused_by !== null;
}

/** The server still lists a paused game's moves, but would refuse them. */
export function heldIfPaused(live: Live): Live {
  return isPaused(live.table) ? { ...live, table: { ...live.table, offers: null } } : live;
}
