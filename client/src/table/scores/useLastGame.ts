import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayerView, TableView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import type { FinishedTable } from "../../api/shapes";

const RETRY_MS = 3000;

/**
 * The table's last game, with the seats and rules that it had: a rematch may change both. Null if
 * there is none to show, and "loading" until the server has sent it.
 */
export function useLastGame(
  table: TableView,
  player: PlayerView["id"] | undefined,
): FinishedTable | "loading" | null {
  const kept = useRef<{ game: FinishedTable; player: PlayerView["id"] | undefined }>(null);
  const [tries, setTries] = useState(0);
  const showsItsEnd = table.status === "over" && table.view !== null;
  // A player who has no seat now may have had one, which only the server knows.
  if (showsItsEnd && (table.seat !== null || !player))
    kept.current = { game: table as FinishedTable, player };
  const number = showsItsEnd ? table.game : table.game - 1;
  const isKept = kept.current?.game.game === number && kept.current.player === player;
  const wanted = table.result !== null && !isKept;

  useEffect(() => {
    if (!wanted) return;
    let isCurrent = true;
    let timer = 0;
    call("GET /tables/{code}/games/{game}", { code: table.code, game: number }).then(
      (game) => {
        if (!isCurrent) return;
        kept.current = { game: game as FinishedTable, player };
        setTries(tries + 1);
      },
      () => {
        if (isCurrent) timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [wanted, number, player, tries]);

  if (wanted) return "loading";
  return table.result && (kept.current?.game ?? null);
}
