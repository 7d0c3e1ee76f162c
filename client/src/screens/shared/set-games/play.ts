import type { TableView } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import { arriveWith } from "../../../api/useTable";
import { DEFAULT_NAME, ensurePlayer } from "../../../api/visitor";
import { go } from "../../../device/address";
import { chosenPace, type Pace } from "../solo";

/** Goes to the table that `open` asks for, as a new guest if need be. It throws a refusal. */
export async function playSetGame(open: (pace: Pace) => Promise<TableView>) {
  await ensurePlayer(DEFAULT_NAME);
  const table = await open(chosenPace());
  arriveWith(table);
  go(pathTo("table", table));
}
