import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animationsAreOn, EASE, FLIGHT_MS, spot } from "../../ui/cards/flight";

const DEAL_GAP_MS = 40;

/** Slides cards to their new places in the hand, and new cards in from the `source` spot. */
export function useSliding(hand: RefObject<HTMLElement | null>, source: string) {
  const before = useRef({ width: 0, places: new Map<Element, [number, number]>() });

  useLayoutEffect(() => {
    const area = hand.current;
    if (!area) return;
    const slots = [...area.querySelectorAll<HTMLElement>("[data-held]")];
    const { width, places } = before.current;
    before.current = {
      width: area.offsetWidth,
      places: new Map(slots.map((slot) => [slot, [slot.offsetLeft, slot.offsetTop]])),
    };
    const resized = width > 0 && width !== area.offsetWidth;
    if (resized || !animationsAreOn()) return;

    const origin = area.getBoundingClientRect();
    const from = spot(source)?.getBoundingClientRect() ?? origin;
    let dealt = 0;
    for (const slot of slots) {
      const [x, y] = places.get(slot) ?? [
        from.x - origin.x + (from.width - slot.offsetWidth) / 2,
        from.y - origin.y + (from.height - slot.offsetHeight) / 2,
      ];
      const [dx, dy] = [x - slot.offsetLeft, y - slot.offsetTop];
      if (!dx && !dy) continue;
      const delay = places.has(slot) ? 0 : DEAL_GAP_MS * dealt++;
      slot.animate(
        { translate: [`${dx}px ${dy}px`, "0 0"], opacity: [delay ? 0 : 1, 1] },
        { duration: FLIGHT_MS, delay, easing: EASE, fill: "backwards" },
      );
    }
  });
}
