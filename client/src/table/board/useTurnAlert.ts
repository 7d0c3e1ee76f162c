import { useEffect } from "preact/hooks";
import type { Table } from "../../api/protocol";
import { sound } from "../../device/sound";

/** Calls the player back when the turn comes: in the tab's title, and with a chime. */
export function useTurnAlert({ offers }: Table) {
  const myTurn = Boolean(offers?.moves.length);
  useEffect(() => {
    if (!myTurn) return;
    const quiet = document.title;
    document.title = `Your turn · ${quiet}`;
    sound("turn");
    return () => {
      document.title = quiet;
    };
  }, [myTurn]);
}
