export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 20;

// A browser's own count of taps gives up sooner than a slow finger does.
let taps: MouseEvent[] = [];
addEventListener(
  "click",
  (event) => {
    taps = [event, ...taps.slice(0, 1)];
  },
  { capture: true },
);

/** A button may appear right under the finger, and a double tap must not press it unread. */
export function isSecondTap(event: MouseEvent): boolean {
  return event.detail > 1;
}

/** Keeps a second tap from every button inside the element that captures it. */
export function ignoreSecondTap(event: MouseEvent) {
  if (isSecondTap(event)) event.stopPropagation();
}

/** The same for a slow double tap too, where that button acts with no question asked. */
export function ignoreSlowSecondTap(event: MouseEvent) {
  const [, first] = taps;
  const isByKey = event.detail === 0;
  if (isByKey || !first || event.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
  const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  if (moved < FINGER_PX) event.stopPropagation();
}
