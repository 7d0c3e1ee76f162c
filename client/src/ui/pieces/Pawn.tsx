import "./pawn.css";

/** A seat's piece: its colour, and the first letter of its name. */
export function Pawn({ seat, name }: { seat: number; name: string | null }) {
  const initial = name?.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase();
  return <span class="pawn" data-seat={seat} data-initial={initial} aria-hidden="true" />;
}
