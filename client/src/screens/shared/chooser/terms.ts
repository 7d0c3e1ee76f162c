import type { Terms } from "../../../api/protocol";
import { count } from "../../../text/words";

export type TableTerms = Pick<Terms, "stake" | "clock" | "public" | "hints">;

export function sayStake(stake: number): string {
  return stake ? `Stake ${count(stake, "chip")}` : "No stake";
}

export function sayClock(clock: number | null): string {
  if (!clock) return "No clock";
  return `${clock % 60 ? `${clock} seconds` : count(clock / 60, "minute")} a turn`;
}

export function explainStake(stake: number): string {
  if (!stake) return "No chips are at stake.";
  return `You pay ${count(stake, "chip")} to each player who finishes above you.`;
}
