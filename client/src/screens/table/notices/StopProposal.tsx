import { useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import type { Live } from "../../../api/useTable";
import { patiencePhrase } from "../../../table/absence/patience";
import { NOTICE_MS } from "../../../table/absence/useToldOnce";
import { nameOf, SHORT_NAME_EMS, who } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { useLingering } from "../../../ui/layout/useLingering";
import { isStopAgreed } from "./HandCount";
import { Answer, TableNotice } from "./TableNotice";

const MOST_NAMED = 3;
const LISTED_NAME_EMS = 8;

/** An open proposal to end the game early, or for a moment why it came to nothing. */
export function StopProposal({ live: { table, ask } }: { live: Live }) {
  const { agreed = [], awaited = [] } = table.stop ?? {};
  const [proposer] = agreed;
  const hasJustClosed = useLingering(proposer !== undefined, NOTICE_MS);
  if (proposer === undefined) return hasJustClosed ? <Closed table={table} /> : null;
  const isMine = (seat: number) => seat === table.seat;
  // One who has a stand-in is not waited for, but may still answer.
  const mayAnswer = table.seat !== null && !agreed.some(isMine);
  const between = table.view?.step === "deal";
  const vote = (agree: boolean) => () => ask("stop", { agree });
  return (
    <TableNotice
      text={t("stop-proposed", { ...who(table, proposer, SHORT_NAME_EMS), between })}
      note={mayAnswer ? sayWhatIsAtIssue(table, awaited) : sayAwaited(table, awaited)}
      isUrgent={mayAnswer}
    >
      {mayAnswer && (
        <>
          <Answer label={t("stop-agree")} onClick={vote(true)} />
          <Answer label={t("stop-decline")} onClick={vote(false)} />
        </>
      )}
      {agreed.some(isMine) && <Answer label={t("stop-withdraw")} onClick={vote(false)} />}
    </TableNotice>
  );
}

/** Without a stake, those who have finished are waited for only a while. */
function goesAheadUnanswered({ terms, view }: TableView, seat: number): boolean {
  return terms.stake === 0 && Boolean(view?.seats[seat]?.place);
}

function sayWhatIsAtIssue(table: TableView, awaited: number[]): string | undefined {
  if (table.terms.stake > 0) return t("stop-pays-chips");
  const isBrief = awaited.some((seat) => seat === table.seat && goesAheadUnanswered(table, seat));
  return isBrief ? t("stop-answer-soon", { length: patiencePhrase(table) }) : undefined;
}

function sayAwaited(table: TableView, awaited: number[]): string {
  if (awaited.length === 0) return "";
  const all = awaited.map((seat) => nameOf(table, seat, LISTED_NAME_EMS));
  const named = all.slice(0, MOST_NAMED - 1);
  const more = t("stop-more", { count: all.length - named.length });
  const names = sayList(all.length <= MOST_NAMED ? all : [...named, more]);
  return awaited.every((seat) => goesAheadUnanswered(table, seat))
    ? t("stop-awaiting-briefly", { names, length: patiencePhrase(table) })
    : t("stop-awaiting", { names });
}

/** The reason is kept, since a deal makes the table forget who declined. */
function Closed({ table }: { table: TableView }) {
  const [asClosed] = useState(table);
  const why = sayWhyClosed(asClosed);
  return why ? <TableNotice text={why} /> : null;
}

/** Nothing if it was agreed, since the hand is then marked as the last. */
function sayWhyClosed(table: TableView): string | null {
  const decliner = table.stop?.declined_by ?? null;
  if (decliner !== null) return t("stop-declined", who(table, decliner, SHORT_NAME_EMS));
  return isStopAgreed(table) ? null : t("stop-lapsed");
}
