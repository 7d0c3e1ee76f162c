import type { Step } from "../../api/pastGames";
import { count } from "../../text/words";
import { Card } from "../../ui/cards/Card";
import { cardName } from "../../ui/cards/notation";
import { Icon, type IconName } from "../../ui/controls/Icon";
import type { Moment } from "./moment";
import type { Playback } from "./usePlayback";
import "./controls.css";

/** The piles, the move in words, and the means to step through the hand. */
export function Controls({ moment, playback }: { moment: Moment; playback: Playback }) {
  const { index, last, sentence, step } = moment;
  const where = index === 0 ? "The deal" : `Move ${index} of ${last}`;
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
          aria-label={playback.playing ? "Pause" : "Play the hand"}
          onClick={playback.toggle}
        >
          <Icon name={playback.playing ? "pause" : "play"} />
        </button>
        <input
          type="range"
          class="scrubber"
          aria-label="Move"
          aria-valuetext={where}
          max={last}
          value={index}
          style={{ "--played": `${(100 * index) / (last || 1)}%` }}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        {arrow(-1, "Previous move", "back", "ArrowLeft")}
        {arrow(1, "Next move", "next", "ArrowRight")}
      </div>
      <p class="replay-keys soft">
        <kbd>←</kbd> <kbd>→</kbd> step through the moves. With <kbd>Shift</kbd>, through the hands.
      </p>
    </>
  );
}

function Piles({
  step: {
    deck,
    discards: [top],
  },
}: {
  step: Step;
}) {
  const pile = top ? `shows the ${cardName(top)}` : "is empty";
  return (
    <div
      class="piles"
      role="img"
      aria-label={`The deck has ${count(deck, "card")}. The pile ${pile}.`}
    >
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
