import { useRef } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { isPaused } from "../../../table/absence/pause";
import { isSetGame } from "../../../table/set-games/name";

/** True from the first notice on, so that what follows one is told too. Most games have none. */
export function useHasNotices(table: TableView): boolean {
  const { stop, joining, seats } = table;
  const hasHad = useRef(false);
  hasHad.current ||= Boolean(
    isPaused(table) ||
      isSetGame(table) ||
      table.last_hand ||
      table.terms.rules.hands ||
      stop?.agreed.length ||
      (joining && (table.seat === null || joining.waiting.length)) ||
      seats.some(({ joined, took_over }) => joined || took_over),
  );
  return hasHad.current && table.status === "playing";
}
