import type { Live } from "../../api/useTable";
import { t } from "../../text/catalogue";
import { movesLike } from "../../ui/cards/notation";
import { Icon } from "../../ui/controls/Icon";
import { ComeBack, GoOnWithout } from "../absence/StandIn";
import { isCovered, people } from "../players/presence";
import { ReactionButton } from "../reactions/ReactionButton";
import type { Turn } from "./useTurn";
import "./actions.css";

export function Actions({ live, turn }: { live: Live; turn: Turn }) {
  const { table } = live;
  const playing = Boolean(table.view?.cards.length);
  // Hint and Say share one place: Hint has it on the player's own turn, or with nobody to talk to.
  const prefersHint = table.view?.turn === table.seat || people(table).length === 1;
  return (
    <div class="actions on-felt">
      {isCovered(table) ? <ComeBack live={live} /> : <GoOnWithout live={live} />}
      {playing && <Plays turn={turn} />}
      {table.hints && playing && prefersHint ? (
        <button
          type="button"
          class="tool"
          aria-keyshortcuts="H"
          disabled={turn.moves.length === 0}
          onClick={turn.askForHint}
        >
          <Icon name="bulb" />
          {t("action-hint")}
        </button>
      ) : (
        <ReactionButton live={live} captioned />
      )}
    </div>
  );
}

function Plays({ turn }: { turn: Turn }) {
  const [card, ...more] = turn.selected;
  const throwable = more.length === 0 && movesLike(turn.moves, "discard").length > 0 && card;
  // Gold marks the one next step, which is elsewhere while a question is open or the card fits.
  const look = (next: boolean) => (next && !turn.question ? "button main" : "button");
  const advisedToThrow = turn.hinted("discard");
  return (
    <div class="plays">
      {turn.lay && (
        <button
          type="button"
          class={look(!advisedToThrow)}
          aria-keyshortcuts="L"
          data-hinted={turn.hinted("lay") && !turn.question}
          onClick={turn.previewLay}
        >
          {more.length > 0
            ? t("action-lay-selected", { count: turn.selected.length })
            : t("action-lay")}
        </button>
      )}
      <button
        type="button"
        class={look(advisedToThrow || (!turn.lay && !(card && turn.fits(card))))}
        aria-keyshortcuts="X"
        data-drop="pile"
        disabled={!throwable}
        onClick={() => throwable && turn.discard(throwable)}
      >
        {t("action-discard")}
      </button>
    </div>
  );
}
