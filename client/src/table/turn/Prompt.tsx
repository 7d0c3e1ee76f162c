import { useEffect, useRef } from "preact/hooks";
import type { DealtTable } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Clock } from "../absence/Clock";
import type { Held } from "../hand/order";
import { isCovered } from "../players/presence";
import { promptText, whileOffline } from "./promptText";
import type { Turn } from "./useTurn";
import "./prompt.css";

const READING_MS = 4000;
// Advice that is longer than this takes two lines of a phone in any case.
const BRIEF_LETTERS = 56;

/** The line that always says what to do now. */
export function Prompt({ live, turn, carried }: { live: Live; turn: Turn; carried?: Held }) {
  const table = live.table as DealtTable;
  // The text stays until the server has answered, so that no interim text flashes by.
  const said = useRef(promptText(table, turn, carried));
  if (!live.pending) said.current = promptText(table, turn, carried);
  useExpiringRefusal(live);
  const [lead, advice] = live.online ? said.current : whileOffline(table);
  return (
    <div class="prompt on-felt" data-urgent={!live.online || Boolean(table.offers?.moves.length)}>
      {live.online && <Clock table={table} />}
      <p role="status" hidden={live.refusal !== null}>
        <strong>{lead}</strong>{" "}
        <span data-brief={!turn.hint && advice.length <= BRIEF_LETTERS}>{advice}</span>
      </p>
      <ErrorMessage sentence={live.refusal} />
    </div>
  );
}

/** Takes a refusal away once the game has moved on, and at once if that brings a turn to play. */
function useExpiringRefusal({ table, refusal, refuse }: Live) {
  const refusedAt = useRef(table.seq);
  if (refusal === null) refusedAt.current = table.seq;
  const outdated = refusedAt.current !== table.seq;
  const toMove = table.view?.turn === table.seat || isCovered(table);
  useEffect(() => {
    if (!outdated) return;
    const timer = setTimeout(() => refuse(null), toMove ? 0 : READING_MS);
    return () => clearTimeout(timer);
  }, [outdated, toMove, refuse]);
}
