import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayerView, TableView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { keepAsking } from "../../api/keepAsking";
import type { FinishedTable } from "../../api/shapes";
import { LANGUAGE } from "../../text/catalogue";

/**
 * The table's last game, with the seats and rules that it had: a rematch may change both. Null if
 * there is none to show, and "loading" until the server has sent it.
 */
export function useLastGame(
  table: TableView,
  player: PlayerView["id"] | undefined,
): FinishedTable | "loading" | null {
  const kept = useRef<{
    game: FinishedTable;
    player: PlayerView["id"] | undefined;
    language: string;
  }>(null);
  const [, redraw] = useState({});
  const showsItsEnd = table.status === "over" && table.view !== null;
  // A player who has no seat now may have had one, which only the server knows.
  if (showsItsEnd && (table.seat !== null || !player))
    kept.current = { game: table as FinishedTable, player, language: LANGUAGE };
  const number = showsItsEnd ? table.game : table.game - 1;
  const isKept = kept.current?.game.game === number && kept.current.player === player;
  const wanted = table.result !== null && !(isKept && kept.current?.language === LANGUAGE);

  useEffect(() => {
    if (!wanted) return;
    const id = { code: table.code, game: number };
    return keepAsking(() => call("GET /tables/{code}/games/{game}", id), {
      answered(game) {
        kept.current = { game: game as FinishedTable, player, language: LANGUAGE };
        redraw({});
      },
    });
  }, [wanted, number, player]);

  if (wanted && !isKept) return "loading";
  return table.result && (kept.current?.game ?? null);
}
