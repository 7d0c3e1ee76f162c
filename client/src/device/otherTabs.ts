// A browser's tabs share their player and their language, so each says when it has changed either.
import { remember } from "./storage";

const CHANGED = "player-changed";

export function tellOtherTabs() {
  remember(CHANGED, Math.random());
}

export function hearOtherTabs(listener: () => void) {
  addEventListener("storage", ({ key }) => key === CHANGED && listener());
}
