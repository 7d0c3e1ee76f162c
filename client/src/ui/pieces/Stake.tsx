import { t } from "../../text/catalogue";

import "./stake.css";

/** The table's stake, drawn as a chip. */
export function Stake({ chips }: { chips: number }) {
  const label = t("stake-label", { chips });
  if (chips === 0) return null;
  return <span class="stake" role="img" aria-label={label} title={label} data-chips={chips} />;
}

/** Chips won or lost. */
export function Winnings({ chips }: { chips: number }) {
  const sign = Math.sign(chips);
  return (
    <span class="winnings" data-sign={sign}>
      {t("winnings", { sign, chips: Math.abs(chips) })}
    </span>
  );
}
