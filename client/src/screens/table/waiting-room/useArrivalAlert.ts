import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { sound } from "../../../device/sound";
import { people } from "../../../table/players/presence";

/** Chimes for the host when someone sits down, since a long wait is spent looking elsewhere. */
export function useArrivalAlert(table: TableView) {
  const now = people(table).length;
  const before = useRef(now);
  useEffect(() => {
    if (now > before.current && table.seat === table.host) sound("turn");
    before.current = now;
  }, [now]);
}
