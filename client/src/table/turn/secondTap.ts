/** A button may appear right under the finger, and a double tap must not press it unread. */
export function ignoreSecondTap(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}
