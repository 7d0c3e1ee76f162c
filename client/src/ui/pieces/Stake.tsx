import { count } from "../../text/words";
import "./stake.css";

/** The table's stake, drawn as a chip. */
export function Stake({ chips }: { chips: number }) {
  const label = `Stake: ${count(chips, "chip")}`;
  if (chips === 0) return null;
  return <span class="stake" role="img" aria-label={label} title={label} data-chips={chips} />;
}

/** Chips won or lost. */
export function Winnings({ chips }: { chips: number }) {
  const sign = ["−", "", "+"][Math.sign(chips) + 1];
  return (
    <span class="winnings" data-sign={Math.sign(chips)}>
      {sign}
      {count(Math.abs(chips), "chip")}
    </span>
  );
}
