import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import type { Targets } from "./Group";
import { Seat } from "./Seat";
import { SeatArea } from "./SeatArea";

// By the number of seats, clockwise from the viewer's left.
const PLACES: Record<number, string[]> = {
  2: ["far", "near"],
  3: ["far-left", "far-right", "near"],
  4: ["left", "far", "right", "near"],
  5: ["left", "far-left", "far-right", "right", "near"],
  6: ["left", "far-1", "far-2", "far-3", "right", "near"],
  7: ["near-1", "left", "far-1", "far-2", "far-3", "right", "near-2"],
  8: ["near-1", "left", "far-1", "far-2", "far-3", "right", "near-3", "near-2"],
};

interface Props {
  table: DealtTable;
  targets?: Targets;
  /** A question lies over the seats. */
  covered?: boolean;
}

/** Every seat in the order of play, ending with the viewer's. */
export function Seats({ table, targets, covered }: Props) {
  const { length } = table.view.seats;
  return (
    <SeatArea class="seats" aria-label={t("seats-label")} count={length} inert={covered}>
      {PLACES[length]?.map((place, offset) => {
        const seat = ((table.seat ?? -1) + 1 + offset) % length;
        return <Seat key={seat} table={table} seat={seat} place={place} targets={targets} />;
      })}
    </SeatArea>
  );
}
