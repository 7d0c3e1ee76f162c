import type { TableView } from "../../api/generated/protocol";
import { useCall } from "../../ui/layout/title";
import { toAnswer } from "../players/latecomers";

/** Calls the player back when the table waits for them. */
export function useCalls(table: TableView) {
  useCall("turn", Boolean(table.offers?.moves.length));
  useCall("stop", Boolean(table.stop?.awaited.some((seat) => seat === table.seat)));
  useCall("latecomer", toAnswer(table).length > 0);
}
