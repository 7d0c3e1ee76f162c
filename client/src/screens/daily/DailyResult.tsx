import type { FinishedTable } from "../../api/shapes";

export function DailyResult(_: { game: FinishedTable }) {
  return null;
}
