import type { FinishedTable } from "../../api/shapes";

export function ReviewSummary(_: { game: FinishedTable }) {
  return null;
}
