import { useFetch } from "../../api/useFetch";
import { useOutsideChanges } from "../shared/set-games/useOutsideChanges";

const REFRESH_MS = 60_000; // Others keep finishing.

function useRefreshing() {
  return { changes: useOutsideChanges(), everyMs: REFRESH_MS };
}

/** A day's deal. Until it has come, `deal` is null, and never another day's. */
export function useDeal(date: string) {
  const { answer, refusal, retry } = useFetch("GET /daily", { date }, useRefreshing());
  return { deal: answer?.date === date ? answer : null, refusal, retry };
}

/** The streak and the last few days, or null until they have come. */
export function useHistory(today: string) {
  const { answer } = useFetch("GET /daily/history", { date: today }, useRefreshing());
  return answer?.days[0]?.date === today ? answer : null;
}
