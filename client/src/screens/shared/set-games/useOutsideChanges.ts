import { useVisitor } from "../../../api/visitor";
import { useReturns } from "../../../device/useReturns";

/** The `changes` of a `useFetch` for results: another tab may have played, or signed in. */
export function useOutsideChanges(): string {
  return `${useReturns()} ${useVisitor().me?.id}`;
}
