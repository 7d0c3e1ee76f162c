import { render } from "preact";
import type { CardCode } from "../../api/shapes";
import { Card } from "./Card";
import "./flight.css";

export const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
export const FLIGHT_MS = 220;

export function animationsAreOn(): boolean {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A place that cards fly from or to: "deck", "pile", "seat-2", "hand-2" or "2.1" for a group. */
export function spot(name: string): HTMLElement | null {
  return document.querySelector(`[data-spot="${name}"]`);
}

/** A copy of a card above the page, for its owner to move and then remove. */
export function floatingCard(card: CardCode | null, width: number): HTMLElement {
  const copy = document.createElement("div");
  copy.className = "floating-card";
  copy.style.setProperty("--card-width", `${width}px`);
  render(<Card card={card} />, copy);
  return document.body.appendChild(copy);
}

/** The transform that centres a floating card on a point. */
export function centredOn(x: number, y: number): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%)`;
}

interface Flight {
  card: CardCode | null;
  from: DOMRect | undefined;
  to: Element | null | undefined;
  ms?: number;
  delay?: number;
}

/** Flies a card across the table. If it lands on a card, that one is hidden until then. */
export function fly({ card, from, to, ms = FLIGHT_MS, delay = 0 }: Flight) {
  if (!from || !to || !animationsAreOn()) return;
  const end = to.getBoundingClientRect();
  const width = Math.max(from.width, end.width, 44);
  const over = (box: DOMRect) =>
    `${centredOn(box.x + box.width / 2, box.y + box.height / 2)} scale(${box.width / width})`;
  const copy = floatingCard(card, width);
  const path = [{ transform: over(from) }, { transform: over(end) }];
  const flight = copy.animate(path, { duration: ms, delay, easing: EASE, fill: "both" });
  flight.onfinish = flight.oncancel = () => copy.remove();
  if (to.matches(".card")) to.animate({ opacity: [0, 0] }, ms + delay);
}
