import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { callTable } from "../../api/http";
import type { Hint } from "../../api/offers";
import type { Live } from "../../api/useTable";
import { cardsOf } from "../../ui/cards/notation";
import { type Held, matched } from "../hand/order";

/** Asks for the expert's move, selects its cards, and puts the focus on what plays it. */
export function useHint(live: Live, cards: Held[], select: (ids: number[]) => void) {
  const [given, setGiven] = useState<Hint | null>(null);
  const latest = useRef({ seq: 0, cards });
  latest.current = { seq: live.table.seq, cards };

  async function askForHint() {
    live.refuse(null);
    try {
      const hint = await callTable<Hint>(live.table.code, "hint");
      if (hint.seq !== latest.current.seq) return;
      setGiven(hint);
      select(matched(latest.current.cards, cardsOf(hint.move)).ids);
    } catch (error) {
      live.refuse((error as Error).message);
    }
  }

  const hint = given?.seq === live.table.seq ? given : null;
  useLayoutEffect(() => {
    if (!hint) return;
    const control = document.querySelector<HTMLElement>("[data-hinted=true]");
    control?.focus();
    return () => control?.blur();
  }, [hint]);

  return { hint, askForHint, dropHint: () => setGiven(null) };
}
