import { sayNumber } from "../../text/formats";
import "./dial.css";

/** An accuracy as a ring, which is empty for none. The words beside it must give the figure too. */
export function Dial({ accuracy }: { accuracy: number | null }) {
  return (
    <span class="dial" aria-hidden="true">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        {Boolean(accuracy) && (
          <circle cx="20" cy="20" r="18" pathLength={100} stroke-dasharray={`${accuracy} 100`} />
        )}
      </svg>
      <b>{accuracy !== null && sayNumber(accuracy)}</b>
    </span>
  );
}
