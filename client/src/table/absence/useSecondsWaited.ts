import { useEffect, useState } from "preact/hooks";
import type { TimedTable } from "../../api/shapes";
import { isPaused } from "./pause";

/** The whole seconds that the table has been waiting, kept up to date. A pause does not count. */
export function useSecondsWaited(table: TimedTable): number {
  const [, redraw] = useState({});
  const ms = table.since === undefined ? 0 : Math.max(0, Date.now() - table.since);
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return Math.floor(isPaused(table) ? table.waited : ms / 1000);
}
