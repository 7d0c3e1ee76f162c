import { useEffect, useRef } from "preact/hooks";
import type { Live } from "../../api/useTable";
import { cardsOf } from "../../ui/cards/notation";
import { type Held, matched } from "../hand/order";

/** Plays the offered swaps and hits one after another. It stops if anything else happens in between. */
export function useAddAll(live: Live, cards: Held[], send: (move: string, ids: number[]) => void) {
  const { seq, offers } = live.table;
  const rest = useRef<{ moves: string[]; seq: number }>(null);

  function play([move, ...moves]: string[]) {
    rest.current = moves.length > 0 ? { moves, seq: seq + 1 } : null;
    if (move) send(move, matched(cards, cardsOf(move)).ids);
  }

  useEffect(() => {
    const { moves = [], seq: due } = rest.current ?? {};
    if (live.refusal === null && due === seq + 1) return;
    play(due === seq && offers?.moves.includes(moves[0] ?? "") ? moves : []);
  }, [seq, live.refusal]);

  return () => play(offers?.add_all ?? []);
}
