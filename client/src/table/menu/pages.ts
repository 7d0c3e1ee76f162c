import { createContext } from "preact";
import type { Live } from "../../api/useTable";

export type Page = "moves" | "scores" | "players" | "invite" | "fair-deal" | "stop" | "leave";

export interface PageProps {
  live: Live;
}

/** Opens the menu at a page, from within it or from the screen under it. Null closes it. */
export const TurnTo = createContext((_page: Page | "front" | null) => {});
