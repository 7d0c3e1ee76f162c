import { useRef } from "preact/hooks";
import type { View } from "../../api/generated/protocol";
import type { CardCode } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import { fly } from "../../ui/cards/flight";
import { cardPhrase, movesLike } from "../../ui/cards/notation";
import { isOver, useCardDrag } from "../../ui/cards/useCardDrag";
import type { Held } from "../hand/order";
import type { Turn } from "../turn/useTurn";
import "./piles.css";

interface Props {
  view: View;
  turn: Turn;
  /** The card that is being dragged, or is selected alone. */
  inPlay: Held | undefined;
  hovered: boolean;
  /** The top discard would complete the phase. */
  completes: boolean;
}

export function Piles({ view, turn, inPlay, hovered, completes }: Props) {
  const top = view.discards.at(-1);
  const canDraw = turn.moves.includes("draw deck");
  const canTake = turn.moves.includes("draw discard");
  const toThrow = movesLike(turn.moves, "discard").length > 0 ? inPlay : undefined;
  const label = pileLabel(top, canTake, toThrow !== undefined);
  const area = useRef<HTMLDivElement>(null);
  useCardDrag(area, (pressed) => {
    const place = pressed.closest<HTMLElement>(".pile");
    const from = place?.dataset.spot === "deck" ? "deck" : "discard";
    if (!place || !turn.moves.includes(`draw ${from}`)) return null;
    const card = from === "deck" ? null : (top ?? null);
    return {
      card,
      place,
      drop(points, box) {
        if (points.some((point) => isOver(point, ".hand"))) turn.send(`draw ${from}`);
        else fly({ card, from: box, to: place });
      },
    };
  });
  return (
    <div class="piles on-felt" ref={area}>
      <button
        type="button"
        class="pile deck"
        aria-label={t("deck-draw")}
        aria-keyshortcuts="D"
        data-spot="deck"
        data-lit={canDraw && !turn.hinted("draw discard")}
        data-hinted={turn.hinted("draw deck")}
        disabled={!canDraw}
        onClick={() => turn.send("draw deck")}
      >
        {view.deck > 0 && <Card card={null} />}
        <span class="deck-count" data-count={view.deck} aria-hidden="true" />
      </button>
      <span class="spoken">{t("deck-count", { count: view.deck })}</span>
      <button
        type="button"
        class="pile"
        aria-keyshortcuts={canTake ? "T" : undefined}
        aria-disabled={!canTake && !toThrow}
        data-spot="pile"
        data-drop="pile"
        data-lit={(canTake && !turn.hinted("draw deck")) || toThrow !== undefined}
        data-completes={completes ? t("pile-completes") : undefined}
        data-hinted={turn.hinted("draw discard") || turn.hinted(`discard ${inPlay?.card}`)}
        data-hovered={hovered}
        // A card that may not be taken is asked for all the same, so that the refusal says why.
        onClick={() =>
          canTake || canDraw ? turn.send("draw discard") : toThrow && turn.discard(toThrow)
        }
      >
        <span class="spoken">{label}</span>
        {!top && (
          <span class="pile-empty" aria-hidden="true">
            {t("pile-empty")}
          </span>
        )}
        {view.discards
          .map((card, depth) => ({ card, depth }))
          .slice(-3)
          .map(({ card, depth }) => (
            <span key={depth} class="thrown" style={{ rotate: `${[0, 4, -4][depth % 3]}deg` }}>
              <Card card={card} />
            </span>
          ))}
      </button>
    </div>
  );
}

function pileLabel(top: CardCode | undefined, canTake: boolean, canThrow: boolean): string {
  if (!top) return t(canThrow ? "pile-throw-on-empty" : "pile-is-empty");
  return t(canTake ? "pile-take" : canThrow ? "pile-throw" : "pile-shows", {
    card: cardPhrase(top),
  });
}
