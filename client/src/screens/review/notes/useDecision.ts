import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/http";
import { isFinal, keepAsking } from "../../../api/keepAsking";
import type { DealtTable } from "../../../api/shapes";
import { useWorded } from "../../../api/useWorded";
import type { Note } from "./notes";

export interface GameId {
  code: string;
  game: string;
}

export interface Decision {
  note: Note;
  table: DealtTable;
}

// The order of a hand's cards is stored under its table's code, which a rematch may be using.
const STAND_IN_CODE = "REVIEW";

/** The table at a note. The one before stays until it has come, so that the felt does not blink. */
export function useDecision(id: GameId, note: Note, isOwn: boolean) {
  const [decision, setDecision] = useState<Decision | null>(null);
  const [refusal, refuse] = useWorded();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    refuse(null);
    const at = { ...id, hand: note.hand, index: note.index };
    const forReview = { code: STAND_IN_CODE, isBorrowed: !isOwn };
    return keepAsking(() => call("GET /tables/{code}/games/{game}/hands/{hand}/decision", at), {
      answered(table) {
        setDecision({ note, table: { ...table, ...forReview } as DealtTable });
        refuse(null);
      },
      refused: ({ message }) => refuse(message),
      isFinal,
    });
  }, [note, tries]);
  return { decision, refusal, retry: () => setTries(tries + 1) };
}
