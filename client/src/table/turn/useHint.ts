import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HintView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import type { Live } from "../../api/useTable";
import { usePreference } from "../../device/usePreference";
import { LANGUAGE } from "../../text/catalogue";
import { cardsOf } from "../../ui/cards/notation";
import { type Held, matched } from "../hand/order";

/** Asks for a move, selects its cards, and puts the focus on what plays it. */
export function useHint(live: Live, cards: Held[], select: (ids: number[]) => void) {
  const [given, setGiven] = useState<HintView | null>(null);
  const [kind] = usePreference("hints");
  const latest = useRef({ seq: 0, cards });
  latest.current = { seq: live.table.seq, cards };

  const fetchHint = () =>
    call("POST /tables/{code}/hint", { code: live.table.code, simple: kind === "simple" });

  async function askForHint() {
    live.refuse(null);
    try {
      const hint = await fetchHint();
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
  useLayoutEffect(() => {
    if (!hint) return;
    const replace = (next: HintView | null) => setGiven((now) => (now === hint ? next : now));
    fetchHint().then(replace, () => replace(null));
  }, [LANGUAGE]);

  return { hint, askForHint, dropHint: () => setGiven(null) };
}
