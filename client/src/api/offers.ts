// What the server offers and advises, as in docs/http-api.md.
import type { GroupLook, LaidGroup } from "./protocol";

export type Placement = LaidGroup & GroupLook;

export interface Lay {
  move: string;
  /** A run whose wilds could lie at other ends lists every way, its own included. */
  groups: (Placement & { placements?: Placement[] })[];
}

export interface Offers {
  moves: string[];
  lay: Lay | null;
  missing: number | null;
  /** A discard now would call the hand off. */
  calls_off?: true;
}

export interface Hint {
  seq: number;
  move: string;
  reason: string;
  lay: Lay | null;
}
