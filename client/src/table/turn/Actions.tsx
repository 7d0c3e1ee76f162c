import type { Live } from "../../api/useTable";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import { cardName, movesLike } from "../../ui/cards/notation";
import { Icon } from "../../ui/controls/Icon";
import { ignoreSlowSecondTap } from "../../ui/controls/secondTap";
import { ComeBack, GoOnWithout } from "../absence/StandIn";
import { hasHints } from "../handicaps/handicaps";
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
      {hasHints(table) && playing && prefersHint ? (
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

export function Plays({ turn }: { turn: Turn }) {
  const { selected, adding } = turn;
  const throwable = movesLike(turn.moves, "discard").length > 0 ? turn.toThrow : undefined;
  const spare = selected.length === 0 ? throwable : undefined;
  // Gold marks the one next step, which is elsewhere while a question is open or the card fits.
  const look = (next: boolean) => (next && !turn.question ? "button main" : "button");
  const advisedToThrow = turn.hinted("discard");
  const hasBetter =
    turn.lay || adding.length > 0 || (throwable && (turn.fits(throwable) || turn.swaps(throwable)));
  return (
    <div class="plays" onClickCapture={selected.length === 0 ? ignoreSlowSecondTap : undefined}>
      {turn.lay && (
        <button
          type="button"
          class={look(!advisedToThrow)}
          aria-keyshortcuts="L"
          data-hinted={turn.hinted("lay") && !turn.question}
          onClick={turn.previewLay}
        >
          {selected.length > 1
            ? t("action-lay-selected", { count: selected.length })
            : t("action-lay")}
        </button>
      )}
      {adding.length > 0 && (
        <button type="button" class="button main" aria-keyshortcuts="A" onClick={turn.addAll}>
          {t(movesLike(adding, "swap").length > 0 ? "action-swap-and-add" : "action-add-all")}
        </button>
      )}
      <button
        type="button"
        class={look(advisedToThrow || !hasBetter)}
        aria-description={spare && cardName(spare.card)}
        aria-keyshortcuts="X"
        data-drop="pile"
        disabled={!throwable}
        onClick={() => throwable && turn.discard(throwable)}
      >
        {t("action-discard")}
        {spare && <Card card={spare.card} />}
      </button>
    </div>
  );
}
