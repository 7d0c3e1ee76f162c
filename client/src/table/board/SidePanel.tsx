import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Scroller } from "../../ui/layout/Scroller";
import { Ladder } from "../../ui/pieces/Ladder";
import { Log, type LogLine } from "../log/Log";
import { climbersOf } from "../players/climbers";

/** The ladder and the log, beside the table on a screen with room for them. */
export function SidePanel({ table, log }: { table: DealtTable; log?: LogLine[] }) {
  const climbers = climbersOf(table);
  return (
    <div class="side-panel">
      <div class="panel">
        <h2 class="caption">{t("board-ladder")}</h2>
        <Ladder steps={table.guide.phases.length} climbers={climbers} />
      </div>
      <Scroller class="panel stack" label={t("board-moves")}>
        <h2 class="caption">{t("board-hand", { hand: table.view.hand })}</h2>
        <Log table={table} lines={log} />
      </Scroller>
    </div>
  );
}
