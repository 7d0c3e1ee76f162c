import { useEffect, useState } from "preact/hooks";
import type { TimedTable } from "../../api/shapes";

/** The whole seconds that the table has been waiting, kept up to date. */
export function useSecondsWaited({ since }: TimedTable): number {
  const [, redraw] = useState({});
  const ms = since === undefined ? 0 : Math.max(0, Date.now() - since);
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return Math.floor(ms / 1000);
}
