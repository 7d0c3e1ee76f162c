import "./pawn.css";

export interface Piece {
  /** It gives the colour. */
  seat: number;
  face: string | null;
  isAi?: boolean;
}

/** One small file for each face, so that a table fetches only its own. */
export function faceUrl(face: string): string {
  return `/static/faces/${face}.svg`;
}

/** A face on its seat's colour: a disc for a person, and a tile for an AI player. */
export function Pawn({ seat, face, isAi }: Piece) {
  return (
    <span class="pawn" data-seat={seat} data-ai={isAi} aria-hidden="true">
      {face && <img src={faceUrl(face)} alt="" draggable={false} />}
    </span>
  );
}
