import { recall, remember } from "../../device/storage";

const GAMES_KEPT = 200;

/** What this browser saw and sent before a game, to hold against the game's record afterwards. */
export interface DealNote {
  commitment: string;
  /** Null if the seat's nonce came from another device, or the game takes none. */
  nonce: string | null;
}

type NotesByGame = Record<string, DealNote>;

export function dealNote(code: string, game: number): DealNote | null {
  return recall<NotesByGame>("witnessed", {})[`${code}/${game}`] ?? null;
}

/** Whether this browser has had a seat for any game of the table. */
export function hasSatAt(code: string): boolean {
  return Object.keys(recall<NotesByGame>("witnessed", {})).some((id) => id.startsWith(`${code}/`));
}

/** The first note of a game is never replaced, so that a changed commitment would show. */
export function keepDealNote(code: string, game: number, seen: DealNote): DealNote {
  const first = dealNote(code, game);
  if (first) return first;
  const earlier = Object.entries(recall<NotesByGame>("witnessed", {})).slice(1 - GAMES_KEPT);
  remember("witnessed", { ...Object.fromEntries(earlier), [`${code}/${game}`]: seen });
  return seen;
}
