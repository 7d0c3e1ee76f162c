import { useEffect } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { sound } from "../../device/sound";
import { t } from "../../text/catalogue";

/** Calls the player back when the turn comes: in the tab's title, and with a chime. */
export function useTurnAlert({ offers }: TableView) {
  const myTurn = Boolean(offers?.moves.length);
  useEffect(() => {
    if (!myTurn) return;
    const title = document.title;
    document.title = t("board-your-turn", { title });
    sound("turn");
    return () => {
      document.title = title;
    };
  }, [myTurn]);
}
