import { useState } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { FaceButton } from "./FaceButton";
import { FacePicker } from "./FacePicker";
import { SeatPawn } from "./SeatPawn";

/** A seat's face in a list of players. Until the game is over, a tap on one's own changes it. */
export function SeatFace({ table, seat }: { table: TableView; seat: number }) {
  const [isPicking, setPicking] = useState(false);
  if (seat !== table.seat || table.status === "over") return <SeatPawn table={table} seat={seat} />;
  const face = table.seats[seat]?.face ?? null;
  const taken = table.seats.toSpliced(seat, 1).map((other) => other.face);
  return (
    <>
      <FaceButton face={face} seat={seat} onClick={() => setPicking(true)} />
      {isPicking && (
        <FacePicker face={face} seat={seat} taken={taken} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
