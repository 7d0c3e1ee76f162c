import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animationsAreOn } from "../../ui/cards/flight";

// In order of preference.
const WANTED = ["[data-hinted=true]", "[data-lit=true]", "[aria-current=true]"];
// The edge of a box that scrolls fades out, so a seat is brought in past it.
const FADE_PX = 24;

/**
 * Where the seats scroll, shows a group that takes the card in play, or else the seat to move. It
 * acts only when those change or the area is resized, so that a player can look at the others.
 */
export function useKeptInSight(list: RefObject<HTMLElement | null>) {
  const before = useRef<Element[]>([]);
  useLayoutEffect(() => {
    const area = list.current;
    if (!area) return;
    const found = WANTED.map((selector) => [...area.querySelectorAll(selector)]);
    const wanted = found.find((each) => each.length > 0) ?? [];
    const was = before.current;
    before.current = wanted;
    if (wanted.length === was.length && wanted.every((each, at) => each === was[at])) return;
    showNearest(area, wanted, was.length > 0 && animationsAreOn() ? "smooth" : "auto");
  });

  useLayoutEffect(() => {
    const area = list.current;
    if (!area) return;
    const observer = new ResizeObserver(() => {
      showNearest(area, before.current, "auto");
      // A notice or a review can make even a few seats scroll, and then a keyboard must reach them.
      if (area.scrollTop > 0) area.tabIndex = 0;
    });
    observer.observe(area);
    return () => observer.disconnect();
  }, []);
}

function showNearest(area: Element, wanted: Element[], behavior: ScrollBehavior) {
  const sight = area.getBoundingClientRect();
  const distances = wanted.map((each) => {
    const { top, bottom } = (each.closest(".seat") ?? each).getBoundingClientRect();
    return Math.min(0, top - sight.top) + Math.max(0, bottom - sight.bottom);
  });
  const [nearest] = distances.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (nearest) area.scrollBy({ top: nearest + Math.sign(nearest) * FADE_PX, behavior });
}
