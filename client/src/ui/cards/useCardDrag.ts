import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardCode } from "../../api/shapes";
import { centredOn, floatingCard } from "./flight";

const TAP_SLOP_PX = 8;

export interface Point {
  x: number;
  y: number;
}

/** A card that may be carried. Its `points` are the pointer, then the middle of the card. */
export interface Draggable {
  card: CardCode | null;
  place: Element;
  move?(points: Point[]): void;
  /** There are no points if the system broke off the gesture. */
  drop(points: Point[], box: DOMRect): void;
}

export function isOver({ x, y }: Point, selector: string): HTMLElement | null {
  return document.elementFromPoint(x, y)?.closest(selector) ?? null;
}

/** Lets a finger or a mouse carry a copy of the card that `lift` finds under it. */
export function useCardDrag(
  within: RefObject<HTMLElement | null>,
  lift: (pressed: Element) => Draggable | null,
) {
  const latest = useRef(lift);
  latest.current = lift;

  useLayoutEffect(() => {
    const area = within.current;
    if (!area) return;
    let press: { start: PointerEvent; draggable: Draggable; box: DOMRect } | null = null;
    let copy: HTMLElement | null = null;
    let carried = false;

    const pointsOf = (now: PointerEvent, start: PointerEvent, box: DOMRect): [Point, Point] => [
      { x: now.clientX, y: now.clientY },
      {
        x: box.x + box.width / 2 + now.clientX - start.clientX,
        y: box.y + box.height / 2 + now.clientY - start.clientY,
      },
    ];

    const down = (start: PointerEvent) => {
      if (copy || start.button !== 0) return;
      const draggable = latest.current(start.target as Element);
      carried = false;
      press = draggable && { start, draggable, box: draggable.place.getBoundingClientRect() };
    };

    const move = (event: PointerEvent) => {
      if (event.pointerId !== press?.start.pointerId) return;
      const { start, draggable, box } = press;
      if (!copy) {
        const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
        if (distance < TAP_SLOP_PX) return;
        // The area outlives any render, so a rival's move cannot break the capture.
        area.setPointerCapture(event.pointerId);
        copy = floatingCard(draggable.card, box.width);
        copy.classList.add("dragged");
        carried = true;
      }
      const points = pointsOf(event, start, box);
      copy.style.transform = centredOn(points[1].x, points[1].y);
      draggable.move?.(points);
    };

    const up = (event: PointerEvent) => {
      if (event.pointerId !== press?.start.pointerId) return;
      const { start, draggable, box } = press;
      press = null;
      if (!copy) return;
      const from = copy.getBoundingClientRect();
      copy.remove();
      copy = null;
      draggable.drop(event.type === "pointerup" ? pointsOf(event, start, box) : [], from);
    };

    // A short drag still ends in a click, which must not count as a tap as well.
    const click = (event: MouseEvent) => carried && event.detail > 0 && event.stopPropagation();

    // Chromium makes a fling of a quick drag, even with `touch-action: none`, and eats the next tap.
    const noFling = (event: TouchEvent) => copy && event.cancelable && event.preventDefault();

    const listening = new AbortController();
    const { signal } = listening;
    area.addEventListener("pointerdown", down, { signal });
    area.addEventListener("click", click, { signal, capture: true });
    area.addEventListener("touchmove", noFling, { signal, passive: false });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", up, { signal });
    addEventListener("pointercancel", up, { signal });
    return () => {
      listening.abort();
      copy?.remove();
    };
  }, [within]);
}
