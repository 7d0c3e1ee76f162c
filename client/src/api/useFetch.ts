import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGE } from "../text/catalogue";
import { type Answer, type Arguments, call, type Given, type Refusal, type Route } from "./http";
import { isFinal, RETRY_MS } from "./keepAsking";

interface Again {
  everyMs?: number;
  /** Read again whenever this is different, as the count of `useFeed` is after a change. */
  changes?: unknown;
}

/**
 * Reads a route of the API, and again if asked. A failure keeps the last answer, and one that will
 * pass, such as a lost signal, is tried again by itself.
 */
export function useFetch<Called extends Route & `GET ${string}`>(
  route: Called,
  given: Given<Called>,
  { everyMs, changes }: Again = {},
) {
  const [answer, setAnswer] = useState<Answer<Called> | null>(null);
  const [failure, setFailure] = useState<Refusal | null>(null);
  const readAgain = useRef<() => void>(null);
  useEffect(() => readAgain.current?.(), [changes, LANGUAGE]);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    // One read at a time, so that answers come in order and no run of changes holds them all back.
    let reads: "none" | "one" | "another" = "none";
    async function read() {
      if (reads !== "none") {
        reads = "another";
        return;
      }
      reads = "one";
      clearTimeout(timer);
      let nextInMs = everyMs;
      try {
        const fresh = await call(route, ...([given] as Arguments<Called>));
        if (!wanted) return;
        setAnswer(fresh);
        setFailure(null);
      } catch (error) {
        if (!wanted) return;
        setFailure(error as Refusal);
        if (!isFinal(error as Refusal)) nextInMs = RETRY_MS;
      }
      finish(nextInMs);
    }
    function finish(nextInMs?: number) {
      const isStale = reads === "another";
      reads = "none";
      if (isStale) read();
      else if (nextInMs) wait(nextInMs);
    }
    function wait(ms: number) {
      timer = setTimeout(() => (document.hidden ? wait(ms) : read()), ms);
    }
    readAgain.current = () => void read();
    read();
    return () => {
      wanted = false;
      readAgain.current = null;
      clearTimeout(timer);
    };
  }, [route, JSON.stringify(given), everyMs]);
  const retry = () => readAgain.current?.();
  return { answer, setAnswer, refusal: failure?.message ?? null, failure, retry };
}
