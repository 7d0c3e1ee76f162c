import { useEffect, useRef, useState } from "preact/hooks";
import { useFetch } from "../../../api/useFetch";

const WHILE_COUNTING_MS = 500;
const WHILE_REVIEWING_MS = 3000;
// A review may be far back in the queue, or may fail. The next visit asks for it again.
const MOST_IDLE_READS = 20;

/** The player's progress, which is read again while games are being counted or reviewed. */
export function useProgress() {
  const { answer: progress, refusal, retry } = useFetch("GET /me/progress", {});
  const [hasGivenUp, setGivenUp] = useState(false);
  const idle = useRef({ reviewing: 0, reads: 0 });
  useEffect(() => {
    if (!progress || !(progress.uncounted || progress.reviewing)) return;
    const { uncounted, reviewing } = progress;
    const isIdle = !uncounted && reviewing === idle.current.reviewing;
    idle.current = { reviewing, reads: isIdle ? idle.current.reads + 1 : 0 };
    if (idle.current.reads >= MOST_IDLE_READS) return setGivenUp(true);
    const timer = setTimeout(retry, uncounted ? WHILE_COUNTING_MS : WHILE_REVIEWING_MS);
    return () => clearTimeout(timer);
  }, [progress]);
  return { progress, isReviewing: !!progress?.reviewing && !hasGivenUp, refusal, retry };
}
