import { count, ordinal } from "../../text/words";
import { Pawn } from "../../ui/pieces/Pawn";
import { Winnings } from "../../ui/pieces/Stake";
import { ranked } from "./outcome";
import type { Finished } from "./useLastGame";

export function Places({ game }: { game: Finished }) {
  return (
    <ol class="panel scores" aria-label="Places">
      {ranked(game).map(({ seat, name, place, done, score, chips, left }) => (
        <li key={seat}>
          <span class="score-place">
            {place && <b>{ordinal(place)}</b>}
            <Pawn seat={seat} name={name} />
          </span>
          <p class="score-who">
            <bdi>{name}</bdi>{" "}
            <small>
              {left && place ? "Left early. An AI player finished" : `${count(done, "phase")} done`}
            </small>
          </p>
          <p class="score-points">
            <b>{score} pts</b>{" "}
            {game.terms.stake > 0 && (
              <small>
                <Winnings chips={chips} />
              </small>
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}
