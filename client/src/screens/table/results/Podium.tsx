import type { FinishedTable } from "../../../api/shapes";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { sayPlace } from "../../../text/formats";
import type { PodiumStep } from "./podiumSteps";
import "./podium.css";

/** In a box of 24 by 14. */
export const CROWN = "M3 14L0 3l7 4 5-7 5 7 7-4-3 11z";

/** A picture of the first three places. A screen reader has the list of places instead. */
export function Podium({ game, steps }: { game: FinishedTable; steps: PodiumStep[] }) {
  return (
    <div class="podium" aria-hidden="true">
      {steps.map(({ place, seats, caption, isCrowned }) => (
        <div key={place} data-place={place} style={{ "--sharing": seats.length }}>
          {isCrowned && (
            <svg class="podium-crown" viewBox="-1 -1 26 16" aria-hidden="true">
              <path d={CROWN} />
            </svg>
          )}
          <span class="podium-faces">
            {seats.map((seat) => (
              <SeatPawn key={seat} table={game} seat={seat} />
            ))}
          </span>
          <bdi class="podium-name">{caption}</bdi>
          <b class="podium-block">{sayPlace(place)}</b>
        </div>
      ))}
    </div>
  );
}
