// What a hand's steps hold besides moves: a join, a takeover or a stop.
import type { ReplayStep, TableView } from "../../api/generated/protocol";
import { describeTakeover } from "../../table/log/describe";
import type { LogLine } from "../../table/log/Log";
import { who } from "../../table/players/names";
import { pieceOf } from "../../table/players/SeatPawn";
import { t } from "../../text/catalogue";

export const isScored = ({ step }: ReplayStep) => step === "deal" || step === "over";

/** `table` has those who hold the seats after this step, and `before` is null for the deal. */
export function eventsOf(step: ReplayStep, table: TableView, before: TableView | null): LogLine[] {
  if (!before) {
    return table.seats.flatMap(({ joined }, seat) =>
      joined === step.hand
        ? { piece: pieceOf(table, seat), words: t("replay-joined", who(table, seat)) }
        : [],
    );
  }
  if (step.stop) {
    return [{ piece: null, words: t(isScored(step) ? "replay-stop-here" : "replay-stop-after") }];
  }
  if (step.takeover === null) return [];
  const words = describeTakeover(before, table, step.takeover);
  return [{ piece: pieceOf(table, step.takeover), words }];
}
