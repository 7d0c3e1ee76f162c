import type { ChallengeView } from "../../api/generated/protocol";
import { Pawn } from "../../ui/pieces/Pawn";
import "./rival-faces.css";

/** In the colours that their seats will have. */
export function RivalFaces({ rivals }: Pick<ChallengeView, "rivals">) {
  return (
    <span class="challenge-faces" data-count={rivals.length}>
      {rivals.map(({ name, face }, at) => (
        <Pawn key={name} seat={at + 1} face={face} isAi />
      ))}
    </span>
  );
}
