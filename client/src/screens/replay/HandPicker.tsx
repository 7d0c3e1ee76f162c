import type { PastGame } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import type { Playback } from "./usePlayback";

export function HandPicker({ game, playback }: { game: PastGame; playback: Playback }) {
  const playoff = game.sheet.find(({ playoff }) => playoff)?.hand;
  const last = game.hands.findLast((hand) => hand !== playoff);
  return (
    <span class="hand-picker">
      <select
        aria-label={t("replay-hand")}
        value={playback.hand}
        onChange={(event) => playback.open(Number(event.currentTarget.value))}
      >
        {game.hands.map((hand) => (
          <option key={hand} value={hand}>
            {hand === playoff
              ? t("replay-playoff")
              : t("replay-hand-of", { hand, last: last ?? hand })}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}
