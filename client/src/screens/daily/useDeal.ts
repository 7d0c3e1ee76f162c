import { useFetch } from "../../api/useFetch";
import { useVisitor } from "../../api/visitor";
import { useReturns } from "../../device/useReturns";

const REFRESH_MS = 60_000;

/** Another tab may have played or signed in, and others keep finishing. */
function useRefreshing() {
  return { changes: `${useReturns()} ${useVisitor().me?.id}`, everyMs: REFRESH_MS };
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
