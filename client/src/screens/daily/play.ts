import type { DailyRequest } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { arriveWith } from "../../api/useTable";
import { DEFAULT_NAME, ensurePlayer } from "../../api/visitor";
import { go } from "../../device/address";
import { recall } from "../../device/storage";

/** Goes to the player's table for a date, or to a new one for `practice`. It throws a refusal. */
export async function playDeal(date: string, { practice = false } = {}) {
  await ensurePlayer(DEFAULT_NAME);
  const pace = recall<DailyRequest["pace"]>("pace", "normal");
  const table = await call("POST /daily", { date, again: practice, pace });
  arriveWith(table);
  go(pathTo("table", table));
}
