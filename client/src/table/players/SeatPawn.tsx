import type { TableView } from "../../api/generated/protocol";
import { Pawn, type Piece } from "../../ui/pieces/Pawn";

export function pieceOf({ seats }: TableView, seat: number): Piece {
  return { seat, face: seats[seat]?.face ?? null, isAi: seats[seat]?.kind !== "human" };
}

/** The piece of whoever has this seat. */
export function SeatPawn({ table, seat }: { table: TableView; seat: number }) {
  return <Pawn {...pieceOf(table, seat)} />;
}
