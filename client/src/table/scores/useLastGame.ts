import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/http";
import type { Player, Standing, Table } from "../../api/protocol";

/** A table as a game left it. */
export type Finished = Table & { result: Standing[] };

const RETRY_MS = 3000;

/**
 * The table's last game, with the seats and rules that it had: a rematch may change both. Null if
 * there is none to show, and "loading" until the server has sent it.
 */
export function useLastGame(
  table: Table,
  player: Player["id"] | undefined,
): Finished | "loading" | null {
  const kept = useRef<{ game: Finished; player: Player["id"] | undefined }>(null);
  const [tries, setTries] = useState(0);
  const showsItsEnd = table.status === "over" && table.view !== null;
  // A player who has no seat now may have had one, which only the server knows.
  if (showsItsEnd && (table.seat !== null || !player))
    kept.current = { game: table as Finished, player };
  const number = showsItsEnd ? table.game : table.game - 1;
  const isKept = kept.current?.game.game === number && kept.current.player === player;
  const wanted = table.result !== null && !isKept;

  useEffect(() => {
    if (!wanted) return;
    let isCurrent = true;
    let timer = 0;
    call<Finished>("GET", `/tables/${table.code}/games/${number}`).then(
      (game) => {
        if (!isCurrent) return;
        kept.current = { game, player };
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
