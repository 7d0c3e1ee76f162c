import type { ChallengeList, ChallengeRequest, ChallengeView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { DEFAULT_NAME, ensurePlayer, useVisitor } from "../../api/visitor";
import { go } from "../../device/address";
import { recall } from "../../device/storage";
import { useReturns } from "../../device/useReturns";

/** The visitor's challenges. They are read again on coming back, since another tab may have played. */
export function useChallenges(everyMs?: number) {
  const { me } = useVisitor();
  const changes = `${me?.id} ${useReturns()}`;
  const { answer, refusal, retry } = useFetch("GET /challenges", {}, { changes, everyMs });

  /** Goes to its table, for the stake that was shown. After a refusal, the list is up to date. */
  async function start({ number, stake }: ChallengeView) {
    await ensurePlayer(DEFAULT_NAME);
    const pace = recall<ChallengeRequest["pace"]>("pace", "normal");
    const table = await call("POST /challenges", { number, stake, pace }).catch((error) => {
      retry();
      throw error;
    });
    go(pathTo("table", table));
  }

  return { list: answer, refusal, retry, start };
}

export function mostStars({ star_accuracies }: ChallengeList): number {
  return 1 + star_accuracies.length;
}

export function totals(list: ChallengeList) {
  const { challenges } = list;
  return {
    count: challenges.length,
    won: challenges.filter(({ status }) => status === "won").length,
    stars: challenges.reduce((sum, { stars }) => sum + stars, 0),
    most: challenges.length * mostStars(list),
  };
}
