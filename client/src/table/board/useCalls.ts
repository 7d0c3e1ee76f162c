import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { sound } from "../../device/sound";
import { t } from "../../text/catalogue";
import { toAnswer } from "../players/latecomers";
import { saySetGame } from "../set-games/name";

type Call = "turn" | "stop" | "latecomer" | "company";

/**
 * Calls the player back when the table waits for them: in the tab's title, and with a chime.
 * `hasCompany` means that their public table does.
 */
export function useCalls(table: TableView, hasCompany: boolean) {
  const calls: Call[] = hasCompany ? ["company", ...callsAt(table)] : callsAt(table);
  const [first] = calls;
  const name = saySetGame(table);
  useEffect(() => {
    if (!first && !name) return;
    const before = document.title;
    const title = name ? t("screen-title", { title: name }) : before;
    document.title = first ? t(`board-call-${first}`, { title }) : title;
    return () => {
      document.title = before;
    };
  }, [first, name]);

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
