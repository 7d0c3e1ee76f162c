import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { Refusal } from "../../../api/http";
import { pathTo } from "../../../api/routes";
import { useTable } from "../../../api/useTable";
import { go } from "../../../device/address";
import { SHORT_NAME_EMS, who } from "../../../table/players/names";
import { people } from "../../../table/players/presence";
import { t } from "../../../text/catalogue";
import { useCall } from "../../../ui/layout/title";
import { rereadUnfinished } from "../../shared/my-games/useUnfinished";
import { Answer, TableNotice } from "../notices/TableNotice";
import { keepSeat } from "./keptSeat";

interface Props {
  /** The public table's. */
  code: string;
  /** The player is in the middle of another game. */
  isInGame?: boolean;
  /** Nothing is shown until there is news. */
  isQuiet?: boolean;
}

/** Keeps a seat at a public table by following it, and calls the player back when it has company. */
export function CallBack({ code, isInGame, isQuiet }: Props) {
  const live = useTable(code, { isBusy: true });
  const table = live instanceof Refusal ? null : (live?.table ?? null);
  const isKept = table !== null && table.seat !== null && table.status !== "over";
  const isLost = live instanceof Refusal ? live.status !== 503 : table !== null && !isKept;
  const isCalling = isKept && (table.status === "playing" || people(table).length > 1);
  // The end of a seat that was lost before this page opened is no news.
  const hasSeenIt = useRef(false);
  hasSeenIt.current ||= isKept;
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    if (isLost && (isDismissed || !hasSeenIt.current)) keepSeat(null);
  }, [isLost, isDismissed]);
  useCall("company", isCalling);
  useEffect(rereadUnfinished, [isCalling, isLost]);

  if (isKept && (isCalling || !isQuiet)) {
    const keepsGame = isInGame ? t("kept-game-is-kept") : undefined;
    return (
      <TableNotice
        text={isCalling ? sayCompany(table) : t("kept-waiting")}
        note={isCalling ? keepsGame : t("kept-will-call")}
        isUrgent={isCalling}
        isLoud={isCalling}
      >
        <Answer label={t("kept-go")} onClick={() => go(pathTo("table", { code }))} />
      </TableNotice>
    );
  }
  if (!isLost || !hasSeenIt.current || isDismissed) return null;
  return (
    <TableNotice text={t(table?.status === "waiting" ? "kept-seat-lost" : "kept-closed")}>
      <Answer label={t("kept-dismiss")} onClick={() => setDismissed(true)} />
    </TableNotice>
  );
}

function sayCompany(table: TableView): string {
  if (table.status === "playing") return t("kept-started");
  const [first = 0, ...more] = people(table).filter((seat) => seat !== table.seat);
  const { name } = who(table, first, SHORT_NAME_EMS);
  return t("kept-company", { name, count: more.length + 1 });
}
