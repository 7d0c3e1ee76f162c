import type { TableView } from "../../api/generated/protocol";
import { Pawn } from "../../ui/pieces/Pawn";
import { nameOf } from "./names";

/** The piece of whoever has this seat. */
export function SeatPawn({ table, seat }: { table: TableView; seat: number }) {
  return <Pawn seat={seat} name={nameOf(table, seat)} />;
}
