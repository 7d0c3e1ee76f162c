import { useEffect, useState } from "preact/hooks";
import type { GameReview } from "../../api/generated/protocol";
import { call, type Refusal } from "../../api/http";
import { isFinal, keepAsking } from "../../api/keepAsking";

export type Reviewing = ReturnType<typeof useReview>;

/**
 * A game's review. It keeps asking while the coach is at work or busy, and the server keeps its work
 * meanwhile. Null asks for none.
 */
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
