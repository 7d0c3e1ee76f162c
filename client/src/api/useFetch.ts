import { useEffect, useState } from "preact/hooks";
import { type Answer, type Arguments, call, type Given, type Route } from "./http";

/** Reads a route of the API, and again every so often if asked. A failure keeps the last answer. */
export function useFetch<Called extends Route & `GET ${string}`>(
  route: Called,
  given: Given<Called>,
  everyMs?: number,
) {
  const [answer, setAnswer] = useState<Answer<Called> | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function read(first = false) {
      try {
        const fresh =
          first || !document.hidden ? await call(route, ...([given] as Arguments<Called>)) : null;
        if (!wanted) return;
        if (fresh) setAnswer(fresh);
        setRefusal(null);
      } catch (error) {
        if (wanted) setRefusal((error as Error).message);
      }
      if (wanted && everyMs) timer = setTimeout(read, everyMs);
    }
    read(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [route, JSON.stringify(given), everyMs, tries]);
  return { answer, setAnswer, refusal, retry: () => setTries(tries + 1) };
}
