import type { FinishedTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { sayNotes, sayPlace } from "../../text/formats";
import { Winnings } from "../../ui/pieces/Stake";
import { seatNotes } from "../handicaps/seatNotes";
import { SeatPawn } from "../players/SeatPawn";
import { ranked } from "./outcome";
import "./scores.css";

export function Places({ game }: { game: FinishedTable }) {
  return (
    <ol class="scores places" aria-label={t("places-label")}>
      {ranked(game).map(({ seat, name, place, done, made, score, chips, left }) => (
        <li key={seat} class="panel" data-best={place === 1 && !left}>
          <span class="score-place">
            {place && <b>{sayPlace(place)}</b>}
            <SeatPawn table={game} seat={seat} />
          </span>
          <p class="score-who">
            <bdi>{name}</bdi>{" "}
            <small>
              {sayNotes([
                left && place ? t("places-left-early") : sayPhases(done, made),
                ...seatNotes(game, seat),
              ])}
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

function sayPhases(done: number, made: number | null): string {
  return made === null
    ? t("places-phases-done", { count: done })
    : t("places-phases-laid", { count: made });
}
