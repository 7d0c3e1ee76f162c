import type { ChallengeList, ChallengeView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { useFetch } from "../../api/useFetch";
import { playSetGame } from "../shared/set-games/play";
import { useOutsideChanges } from "../shared/set-games/useOutsideChanges";

/** The visitor's challenges, and the way to start one. */
export function useChallenges(everyMs?: number) {
  const changes = useOutsideChanges();
  const { answer, refusal, retry } = useFetch("GET /challenges", {}, { changes, everyMs });

  /** Goes to its table, for the stake that was shown. After a refusal, the list is read again. */
  async function start({ number, stake }: ChallengeView) {
    try {
      await playSetGame((pace) => call("POST /challenges", { number, stake, pace }));
    } catch (error) {
      retry();
      throw error;
    }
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
