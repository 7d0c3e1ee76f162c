import { t } from "../../text/catalogue";
import { saySeries } from "../../text/formats";
import { Icon } from "../controls/Icon";
import { Pawn, type Piece } from "./Pawn";
import "./ladder.css";

// More than this make a crowd, on the ladder or on one step.
const FEW = 4;

export interface Climber extends Piece {
  name: string;
  done: number;
  climbed?: boolean;
  place?: number | null;
}

/** The phases as a staircase, with each seat on the step that it is trying to leave. */
export function Ladder({ steps, climbers }: { steps: number; climbers: Climber[] }) {
  const summary = saySeries(
    climbers.map(({ name, done }) => t("ladder-climber", { name, done, steps })),
  );
  return (
    <div
      class="ladder"
      role="img"
      aria-label={t("ladder-label", { climbers: summary })}
      data-crowded={climbers.length > FEW}
      style={{ "--steps": steps }}
    >
      {Array.from({ length: steps + 1 }, (_, step) => (
        <span key={step} class="ladder-step" data-top={step === steps} style={{ "--step": step }}>
          {step === steps ? <Icon name="flag" /> : step + 1}
        </span>
      ))}
      {climbers.map((climber) => {
        const { seat, done, climbed, place } = climber;
        // The better placed stand on top.
        const stack = climbers
          .filter((other) => other.done === done)
          .sort((a, b) => (b.place ?? 0) - (a.place ?? 0));
        const hasNeighbours = climbers.some((other) => Math.abs(other.done - done) === 1);
        const style = {
          "--step": done,
          ...spotInStack(stack.indexOf(climber), stack.length, hasNeighbours),
        };
        return (
          <span
            key={seat}
            class="ladder-climber"
            data-climbed={climbed}
            data-won={place === 1}
            style={style}
          >
            <Pawn {...climber} />
          </span>
        );
      })}
    </div>
  );
}

/** A crowd on one step stands abreast in three rows, unless that would hide its neighbours. */
function spotInStack(at: number, sharing: number, hasNeighbours: boolean) {
  const abreast = sharing <= FEW || hasNeighbours ? 1 : Math.ceil(sharing / 3);
  const row = Math.floor(at / abreast);
  const inRow = Math.min(abreast, sharing - row * abreast);
  return {
    "--abreast": abreast,
    "--rows": Math.ceil(sharing / abreast),
    "--above": row,
    "--leaning": hasNeighbours ? 0.3 : 0.9,
    "--aside": (at % abreast) - (inRow - 1) / 2,
  };
}
