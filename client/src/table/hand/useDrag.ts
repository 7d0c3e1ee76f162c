import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { fly } from "../../ui/cards/flight";
import { isOver, type Point, useCardDrag } from "../../ui/cards/useCardDrag";
import type { Held } from "./order";

/** Where a dragged card is: over a place in the hand, a `data-drop` target, or nothing. */
export type Over = { index: number } | { target: string } | null;

export interface Drag {
  held: Held;
  over: Over;
}

interface Handlers {
  cards: Held[];
  /** Answers whether the card has left the hand. If not, it flies to its place there. */
  drop(held: Held, over: Over, from: DOMRect): boolean;
}

/** Lets the cards in `hand` be dragged to other places in it, and out of it. */
export function useDrag(hand: RefObject<HTMLElement | null>, handlers: Handlers): Drag | null {
  const [drag, setDrag] = useState<Drag | null>(null);
  // The table may have moved on between the lift and the drop.
  const latest = useRef(handlers);
  latest.current = handlers;

  useCardDrag(hand, (pressed) => {
    const area = hand.current;
    const place = pressed.closest<HTMLElement>("[data-held]");
    const held = handlers.cards.find(({ id }) => `${id}` === place?.dataset.held);
    if (!area || !place || !held) return null;
    const under = (points: Point[]) => points.map((at) => overAt(at, area)).find(Boolean) ?? null;
    return {
      card: held.card,
      place,
      move(points) {
        const over = under(points);
        setDrag((now) =>
          now && JSON.stringify(now.over) === JSON.stringify(over) ? now : { held, over },
        );
      },
      drop(points, from) {
        setDrag(null);
        if (latest.current.drop(held, under(points), from)) return;
        requestAnimationFrame(() =>
          fly({ card: held.card, from, to: place.querySelector(".card") }),
        );
      },
    };
  });
  return drag;
}

function overAt(point: Point, area: HTMLElement): Over {
  const target = isOver(point, "[data-drop]")?.dataset.drop;
  if (target) return { target };
  if (!isOver(point, ".hand")) return null;
  // Offsets ignore transforms, so cards that are still sliding do not make the gap flicker.
  const { x, y } = area.getBoundingClientRect();
  const distances = [...area.querySelectorAll<HTMLElement>("[data-held]")].map((slot) =>
    Math.hypot(
      x + slot.offsetLeft + slot.offsetWidth / 2 - point.x,
      y + slot.offsetTop + slot.offsetHeight / 2 - point.y,
    ),
  );
  return { index: distances.indexOf(Math.min(...distances)) };
}
