import { useEffect } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { keepDealNote } from "./dealNotes";

/** A daily deal opens already dealt and takes no nonce, so its commitment is noted during play. */
export function useMatchedNote({ daily, status, code, game, commitment }: TableView) {
  const isInPlay = daily !== null && status === "playing";
  useEffect(() => {
    if (isInPlay) keepDealNote(code, game, { commitment, nonce: null });
  }, [isInPlay, code, game]);
}
