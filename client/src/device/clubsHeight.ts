// The height that the home page's clubs last had. It is kept free from the first paint, so that
// "Play now" does not move from under a finger when they have loaded.
import { recall, remember } from "./storage";

const KEY = "clubs-height";

export function reserveClubsHeight(pixels = recall(KEY, 0)) {
  const root = document.documentElement;
  root.toggleAttribute("data-clubs", pixels > 0);
  root.style.setProperty("--clubs-height", `${pixels}px`);
  remember(KEY, pixels || null);
}
