import { useEffect } from "preact/hooks";
import { useFetch } from "../../api/useFetch";

const RETRY_MS = 3000;
// No answer in time, as for a long game, or too many asking. The server keeps its work meanwhile.
const PASSING = [0, 429, 503];

/** A game's review. It keeps asking while the coach is at work or busy. */
export function useReview(code: string, game: string | number) {
  const { answer, failure, retry } = useFetch("GET /tables/{code}/games/{game}/review", {
    code,
    game,
  });
  const isPassing = failure !== null && PASSING.includes(failure.status);
  useEffect(() => {
    if (!isPassing) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  return { review: answer, isSlow: isPassing, refusal: isPassing ? null : failure };
}
