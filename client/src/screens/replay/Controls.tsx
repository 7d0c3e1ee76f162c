import type { ReplayStep } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import { Card } from "../../ui/cards/Card";
import { cardPhrase } from "../../ui/cards/notation";
import { Icon, type IconName } from "../../ui/controls/Icon";
import type { Moment } from "./moment";
import type { Playback } from "./usePlayback";
import "./controls.css";

/** The piles, the move in words, and the means to step through the hand. */
export function Controls({ moment, playback }: { moment: Moment; playback: Playback }) {
  const { index, last, sentence, step } = moment;
  const where = index === 0 ? t("replay-the-deal") : t("replay-move-of", { move: index, last });
  const arrow = (by: number, label: string, icon: IconName, key: string) => (
    <button
      type="button"
      class={by > 0 ? "button main" : "button"}
      aria-label={label}
      aria-keyshortcuts={key}
      aria-disabled={!playback.canGo(by)}
      onClick={() => playback.go(by)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <Piles step={step} />
      <div class="replay-words">
        <p class="caption">{where}</p>
        <p role="status">{sentence}</p>
      </div>
      <div class="replay-controls">
        <button
          type="button"
          class="button"
          aria-label={playback.playing ? t("replay-pause") : t("replay-play")}
          onClick={playback.toggle}
        >
          <Icon name={playback.playing ? "pause" : "play"} />
        </button>
        <input
          type="range"
          class="scrubber"
          aria-label={t("replay-move")}
          aria-valuetext={where}
          max={last}
          value={index}
          style={{ "--played": `${(100 * index) / (last || 1)}%` }}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        {arrow(-1, t("replay-previous"), "back", "ArrowLeft")}
        {arrow(1, t("replay-next"), "next", "ArrowRight")}
      </div>
      <p class="replay-keys soft">{rich("replay-keys", { kbd: (key) => <kbd>{key}</kbd> })}</p>
    </>
  );
}

function Piles({
  step: {
    deck,
    discards: [top],
  },
}: {
  step: ReplayStep;
}) {
  const label = top
    ? t("replay-piles", { deck, card: cardPhrase(top) })
    : t("replay-piles-no-discard", { deck });
  return (
    <div class="piles" role="img" aria-label={label}>
      <span class="pile deck" data-spot="deck">
        {deck > 0 && <Card card={null} />}
        <span class="deck-count">{deck}</span>
      </span>
      <span class="pile" data-spot="pile">
        {top && <Card card={top} />}
      </span>
    </div>
  );
}
