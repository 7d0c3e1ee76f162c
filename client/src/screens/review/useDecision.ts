import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/http";
import type { DealtTable } from "../../api/shapes";
import type { Note } from "./notes";

export interface GameId {
  code: string;
  game: string;
}

export interface Decision {
  note: Note;
  table: DealtTable;
}

// A hand's order is kept by its table's code, and a rematch there may be using it.
const OWN_CODE = "REVIEW";

/** The table at a note. The one before stays until it has come, so that the felt does not blink. */
export function useDecision(id: GameId, note: Note) {
  const [decision, setDecision] = useState<Decision | null>(null);
  const [refusal, refuse] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    refuse(null);
    const { hand, index } = note;
    call("GET /tables/{code}/games/{game}/hands/{hand}/decision", { ...id, hand, index }).then(
      (table) => wanted && setDecision({ note, table: { ...table, code: OWN_CODE } as DealtTable }),
      (error: Error) => wanted && refuse(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [note, tries]);
  return { decision, refusal, retry: () => setTries(tries + 1) };
}
