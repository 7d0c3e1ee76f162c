import type { TableView } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import type { Live } from "../../../api/useTable";
import { PushOffer } from "../../../push/PushOffer";
import { useSecondsWaited } from "../../../table/absence/useSecondsWaited";
import { toAnswer } from "../../../table/players/latecomers";
import { nameOf, SHORT_NAME_EMS, who } from "../../../table/players/names";
import { awaited } from "../../../table/players/presence";
import { phrase, t } from "../../../text/catalogue";
import { roughly } from "../../../text/time";
import { useUnfinished } from "../../shared/my-games/useUnfinished";
import { Answer, TableNotice } from "../notices/TableNotice";

/** What there is to do until one's next turn: nudge, play another game, or ask to be told. */
export function WhileWaiting({ live: { table, ask } }: { live: Live }) {
  const next = useUnfinished().find(({ code, your_turn }) => your_turn && code !== table.code);
  const left = (table.clock ?? 0) - useSecondsWaited(table);
  const [toMove] = awaited(table);
  const mayNudge = toMove !== undefined && table.nudged_by === null;
  // A question in the strip comes before the next game.
  const isAsked = table.stop?.awaited.some((seat) => seat === table.seat) || toAnswer(table).length;
  return (
    <>
      <TableNotice text={sayWhoseTime(table, toMove, left)} note={sayNudge(table)}>
        {mayNudge && <Answer label={t("slow-nudge")} onClick={() => ask("nudge")} />}
        {next && (
          <a class={isAsked ? "button" : "button main"} href={pathTo("table", next)}>
            {t("slow-next-game")}
          </a>
        )}
      </TableNotice>
      {!next && <PushOffer about="turn" />}
    </>
  );
}

function sayWhoseTime(table: TableView, seat: number | undefined, left: number): string {
  if (seat === undefined) return t("slow-no-need-to-wait");
  const name = nameOf(table, seat, SHORT_NAME_EMS);
  return t("slow-time-left", { name, length: phrase("time-length", roughly(left)) });
}

function sayNudge(table: TableView): string | undefined {
  if (table.nudged_by === null) return undefined;
  return t("slow-nudge-sent", who(table, table.nudged_by, SHORT_NAME_EMS));
}
