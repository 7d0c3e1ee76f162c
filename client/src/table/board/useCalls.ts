import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { sound } from "../../device/sound";
import { t } from "../../text/catalogue";
import { toAnswer } from "../players/latecomers";

type Call = "turn" | "stop" | "latecomer";

/** Calls the player back when the table waits for them: in the tab's title, and with a chime. */
export function useCalls(table: TableView) {
  const calls = callsAt(table);
  const [first] = calls;
  useEffect(() => {
    if (!first) return;
    const title = document.title;
    document.title = t(`board-call-${first}`, { title });
    return () => {
      document.title = title;
    };
  }, [first]);

  const heard = useRef<Call[]>([]);
  useEffect(() => {
    if (calls.some((call) => !heard.current.includes(call))) sound("turn");
    heard.current = calls;
  }, [calls.join()]);
}

/** The most pressing first. */
function callsAt(table: TableView): Call[] {
  const calls: Call[] = [];
  if (table.offers?.moves.length) calls.push("turn");
  if (table.stop?.awaited.some((seat) => seat === table.seat)) calls.push("stop");
  if (toAnswer(table).length > 0) calls.push("latecomer");
  return calls;
}
