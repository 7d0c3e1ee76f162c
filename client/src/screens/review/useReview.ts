import { useEffect, useState } from "preact/hooks";
import type { GameReview } from "../../api/generated/protocol";
import { call, type Refusal } from "../../api/http";
import { keepAsking } from "../../api/keepAsking";

// No answer in time, as for a long game, or too many asking. The server keeps its work meanwhile.
// A proxy gives 502 or 504 while the server restarts.
const PASSING = [0, 429, 502, 503, 504];

export type Reviewing = ReturnType<typeof useReview>;

/** A game's review. It keeps asking while the coach is at work or busy. Null asks for none. */
export function useReview(id: { code: string; game: string | number } | null) {
  const asked = id && `${id.code} ${id.game}`;
  const [latest, setLatest] = useState<{
    asked: string | null;
    review?: GameReview;
    failure?: Refusal;
  }>();
  useEffect(() => {
    if (!id) return;
    const { code, game } = id;
    return keepAsking(() => call("GET /tables/{code}/games/{game}/review", { code, game }), {
      answered: (review) => setLatest({ asked, review }),
      refused: (failure) => setLatest({ asked, failure }),
      isFinal,
    });
  }, [asked]);
  const { review, failure } = latest?.asked === asked ? latest : {};
  const isSlow = failure !== undefined && !isFinal(failure);
  return { review, isSlow, refusal: isSlow ? undefined : failure };
}

function isFinal({ status }: Refusal): boolean {
  return !PASSING.includes(status);
}
