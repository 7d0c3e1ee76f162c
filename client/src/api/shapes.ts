// The client's own additions to generated/protocol.ts, which has every request, answer and frame.
import type { LEVELS } from "./generated/limits";
import type {
  ChairView,
  Finish,
  GameSummary,
  GroupLook,
  TableView,
  View,
} from "./generated/protocol";

/** A card in the notation: "R5", "W" or "S". */
export type CardCode = string;

/** As much of a card's code as its place in a group settles: "8", "G", "G8" or "". */
export type Face = string;

export type Level = (typeof LEVELS)[number];
export type SeatKind = ChairView["kind"];

export interface TimedTable extends TableView {
  /** When the wait began, by this device's clock. It is worked out from `waited` on arrival. */
  since?: number;
}

/** A table with cards on it. */
export type DealtTable = TimedTable & { view: View; groups: GroupLook[][] };

/** A table as a game left it. */
export type FinishedTable = TableView & { result: Finish[] };

export type PastGame = GameSummary & FinishedTable;
