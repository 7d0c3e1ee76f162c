import { useEffect, useRef, useState } from "preact/hooks";
import type { Attempt as Verdict } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import type { CardCode } from "../../../api/shapes";
import type { Attempt, Live } from "../../../api/useTable";
import { useWorded } from "../../../api/useWorded";
import { LANGUAGE } from "../../../text/catalogue";
import type { Decision, GameId } from "../notes/useDecision";

/** Stands in for a table's connection. A move stays pending for good, and gets a verdict. */
export function useTrying(id: GameId, { note: { hand, index }, table }: Decision) {
  const [pending, setPending] = useState<Attempt | null>(null);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [refusal, refuse] = useWorded();
  // Two taps can come before one render, so the guard against the second is not state.
  const isSent = useRef(false);

  const verdictOn = ({ move }: Attempt) =>
    call("GET /tables/{code}/games/{game}/hands/{hand}/verdict", { ...id, hand, index, move });
  useEffect(() => {
    if (pending) verdictOn(pending).then(setVerdict, (error: Error) => refuse(error.message));
  }, [LANGUAGE]);

  async function play(attempt: Attempt) {
    if (isSent.current) return;
    isSent.current = true;
    refuse(null);
    setPending(attempt);
    try {
      setVerdict(await verdictOn(attempt));
    } catch (error) {
      isSent.current = false;
      setPending(null);
      refuse((error as Error).message);
    }
  }

  async function arrange(cards: CardCode[]) {
    const chosen = { ...id, hand, index, lay: cards.join(" ") };
    const { offers } = await call("GET /tables/{code}/games/{game}/hands/{hand}/decision", chosen);
    return offers?.lay ?? null;
  }

  const live: Live = {
    table,
    online: true,
    pending,
    refusal,
    refuse,
    play,
    ready() {},
    ask: async () => null,
  };
  return { live, verdict, arrange };
}
