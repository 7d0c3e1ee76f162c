import type { RefObject } from "preact";
import { t } from "../../text/catalogue";
import { saySeries } from "../../text/formats";
import { Card } from "../../ui/cards/Card";
import { cardName } from "../../ui/cards/notation";
import { Icon } from "../../ui/controls/Icon";
import { type Held, moved } from "./order";
import type { Drag } from "./useDrag";
import type { HandOrder } from "./useHand";
import { useSliding } from "./useSliding";
import "./hand.css";

interface Props {
  area: RefObject<HTMLFieldSetElement | null>;
  hand: HandOrder;
  drag: Drag | null;
  /** It will not need a second row again. */
  short: boolean;
  /** A move is on its way to the server. */
  busy: boolean;
  selected: number[];
  /** The cards of a lay that is waiting to be confirmed. */
  laying: number[];
  /** The cards of the nearest phase. */
  inPhase: number[];
  /** The cards that a lesson speaks of. */
  pointed: number[];
  /** The spot that a new card comes from. */
  source: string;
  fits(held: Held): boolean;
  /** It could take the place of a laid wild. */
  swaps(held: Held): boolean;
  onTap(held: Held): void;
}

export function Hand(props: Props) {
  const { area, hand, drag, short, busy, selected, laying, inPhase, pointed } = props;
  const { source, fits, swaps, onTap } = props;
  useSliding(area, source);
  const cards =
    drag?.over && "index" in drag.over
      ? moved(hand.cards, drag.held.id, drag.over.index)
      : hand.cards;

  const onKeyDown = (event: KeyboardEvent, { id }: Held, index: number) => {
    const places = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: cards.length - 1 };
    const to = places[event.key as keyof typeof places];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) return area.current?.querySelectorAll("button")[to]?.focus();
    hand.move(id, to);
    // Moving an element in the page takes the focus from it.
    const button = event.currentTarget as HTMLElement;
    queueMicrotask(() => button.focus());
  };

  const picked = laying.length > 0 ? laying : selected;
  const inFocus = picked.length > 1 ? picked : pointed;
  const slots = cards.map((held, index) => {
    const notes = [
      held.id === hand.drawn && t("hand-just-drawn"),
      fits(held) && t("hand-fits"),
      swaps(held) && t("hand-swaps"),
      inPhase.includes(held.id) && t("hand-in-phase"),
    ];
    return (
      <div key={held.id} class="slot" data-held={held.id} data-dragged={held.id === drag?.held.id}>
        <button
          type="button"
          aria-label={cardName(held.card)}
          aria-pressed={selected.includes(held.id)}
          aria-description={saySeries(notes.filter((note) => note !== false)) || undefined}
          data-drawn={held.id === hand.drawn}
          data-left-out={inFocus.length > 0 && !inFocus.includes(held.id)}
          data-in-phase={inPhase.includes(held.id)}
          data-pointed={pointed.includes(held.id)}
          data-fits={fits(held) || swaps(held)}
          data-swaps={swaps(held)}
          data-drawn-badge={t("hand-badge-new")}
          data-fits-badge={t(swaps(held) ? "hand-badge-swap" : "hand-badge-fits")}
          onClick={() => onTap(held)}
          onKeyDown={(event) => onKeyDown(event, held, index)}
        >
          <Card card={held.card} />
        </button>
      </div>
    );
  });
  if (hand.arriving) {
    slots.push(
      <div key={hand.arriving.id} class="slot" data-held={hand.arriving.id}>
        <Card card={hand.arriving.card} />
      </div>,
    );
  }

  return (
    <div class="hand on-felt">
      <fieldset
        class="hand-cards"
        aria-label={t("hand-label")}
        aria-busy={busy}
        data-short={short}
        ref={area}
      >
        {slots}
      </fieldset>
      <button
        type="button"
        class="sort"
        hidden={cards.length < 2}
        aria-keyshortcuts="S"
        onClick={hand.sort}
      >
        <Icon name="sort" />
        {t("hand-sort", { by: hand.nextSort })}
      </button>
    </div>
  );
}
