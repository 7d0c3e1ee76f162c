import type { FinishedTable } from "../../api/shapes";

export function ChallengeResult(_: { game: FinishedTable }) {
  return null;
}
