// The shapes of docs/http-api.md, as far as the client reads them.
import type { Offers } from "./offers";

/** A card in the notation: "R5", "W" or "S". */
export type CardCode = string;

export interface Player {
  id: number | string;
  name: string;
}

export interface Account extends Player {
  login: string | null;
  chips: number;
  reserved: number;
  top_up_at: number | null;
}

export interface LaidGroup {
  kind: string;
  cards: CardCode[];
}

/** As much of a card's code as its place in a group settles: "8", "G", "G8" or "". */
export type Face = string;

export interface GroupLook {
  label: string;
  takes: string | null;
  faces: Face[];
}

export interface SeatView {
  cards: number;
  phase: number | null;
  done: number[];
  score: number;
  skipped: boolean;
  place: number | null;
  groups: LaidGroup[];
}

export interface LogEntry {
  seat: number;
  move: string;
  card?: CardCode;
}

export interface View {
  hand: number;
  dealer: number;
  turn: number | null;
  step: "choose" | "draw" | "play" | "discard" | "deal" | "over";
  playoff: boolean;
  deck: number;
  discards: CardCode[];
  seats: SeatView[];
  cards: CardCode[];
  log: LogEntry[];
}

export interface PhaseGuide {
  text: string;
  groups: { kind: string; text: string; example: CardCode[] }[];
}

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;

export type Level = "easy" | "normal" | "expert";
export type SeatKind = "human" | Level;

export interface Occupant {
  kind: SeatKind;
  name: string | null;
  ready: boolean;
  covered: boolean;
  left: boolean;
  left_early: boolean;
  asked: boolean;
  times_moved: number;
  standing: number | null;
  chips: number;
  nonce: string | null;
}

export interface SeatScore {
  phase: number | null;
  laid: boolean;
  climbed: boolean;
  points: number;
  score: number;
}

export interface HandScore {
  hand: number;
  playoff: boolean;
  out: number | null;
  seats: (SeatScore | null)[];
}

export interface Standing {
  name: string;
  place: number | null;
  score: number;
  done: number;
  chips: number;
}

export interface Terms {
  rules: { phases: string[]; order: string };
  stake: number;
  clock: number | null;
  public: boolean;
  hints: boolean;
  pace: "normal" | "fast";
  version: number;
}

export interface Reaction {
  seat: number;
  text: string;
  rev: number;
}

export interface Table {
  code: string;
  game: number;
  status: "waiting" | "playing" | "over";
  rev: number;
  seq: number;
  seat: number | null;
  unseated: "asking" | "moved" | "removed" | null;
  host: number | null;
  view: View | null;
  terms: Terms;
  seats: Occupant[];
  connected: number[];
  clock: number | null;
  waited: number;
  /** When the wait began, by this device's clock. It is worked out from `waited` on arrival. */
  since?: number;
  leave_cost: number | null;
  hints: boolean;
  reactions: string[];
  reaction: Reaction | null;
  commitment: string;
  secret: string | null;
  guide: { phases: PhaseGuide[]; rules: { option: string; text: string; changed: boolean }[] };
  groups: GroupLook[][];
  skips: { entry: number | null; seat: number }[];
  offers: Offers | null;
  sheet: HandScore[];
  shown: CardCode[][] | null;
  result: Standing[] | null;
  decided_by: "first-to-finish" | "points" | "lowest-score" | "playoff" | null;
  standings: { name: string; games: number; wins: number; chips: number }[];
}

/** A table with cards on it. */
export type DealtTable = Table & { view: View };

export interface TableSummary {
  code: string;
  status: Table["status"];
  names: (string | null)[];
  hand: number | null;
  stake: number;
  seat: number;
  played_at: number;
}
