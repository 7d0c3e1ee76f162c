// The answers about a game that is over, as in docs/http-api.md.
import type { CardCode, GroupLook, LogEntry, SeatView, Standing, Table, View } from "./protocol";

export interface PastGame extends Table {
  result: Standing[];
  ended: number;
  games: number;
  hands: number[];
}

export interface OpenSeat extends SeatView {
  held: CardCode[];
  looks: GroupLook[];
}

export interface Step extends Omit<View, "seats" | "cards" | "log"> {
  played: LogEntry | null;
  skipped: number | null;
  drawn: CardCode | null;
  /** Only those that changed. */
  seats: Record<number, OpenSeat>;
}

export interface PastHand {
  steps: [Step, ...Step[]];
  whole: boolean;
}

export interface Tally {
  got: number;
  expected: number;
  tries: number;
}

export interface Rank {
  luckier_than: number;
  verdict: "unlucky" | "usual" | "lucky";
}

export interface SeatLuck {
  wilds_dealt: Tally;
  wilds_drawn: Tally;
  wilds_rank: Rank;
  deals: { hand: number; short: number; usual: number }[];
  deals_rank: Rank;
}

export function pathOf({ code, game }: PastGame): string {
  return `/tables/${code}/games/${game}`;
}
