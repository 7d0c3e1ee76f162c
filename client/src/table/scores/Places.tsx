import type { FinishedTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { sayPlace } from "../../text/formats";
import { Pawn } from "../../ui/pieces/Pawn";
import { Winnings } from "../../ui/pieces/Stake";
import { ranked } from "./outcome";

export function Places({ game }: { game: FinishedTable }) {
  return (
    <ol class="panel scores" aria-label={t("places-label")}>
      {ranked(game).map(({ seat, name, place, done, score, chips, left }) => (
        <li key={seat}>
          <span class="score-place">
            {place && <b>{sayPlace(place)}</b>}
            <Pawn seat={seat} name={name} />
          </span>
          <p class="score-who">
            <bdi>{name}</bdi>{" "}
            <small>
              {left && place ? t("places-left-early") : t("places-phases-done", { count: done })}
            </small>
          </p>
          <p class="score-points">
            <b>{t("places-points", { points: String(score) })}</b>{" "}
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
