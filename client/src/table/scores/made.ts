import type { SeatResult } from "../../api/generated/protocol";

/** Whether the seat climbed by laying its phase, and not only because everyone moves on. */
export function isMade(line: SeatResult | null | undefined): boolean {
  return Boolean(line?.climbed && line.laid);
}
