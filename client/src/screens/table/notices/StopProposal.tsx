import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import type { Live } from "../../../api/useTable";
import { NOTICE_MS } from "../../../table/absence/useToldOnce";
import { nameOf, SHORT_NAME_EMS, who } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";
import { isStopAgreed } from "./HandCount";
import { Answer, TableNotice } from "./TableNotice";

const MOST_NAMED = 3;
const LISTED_NAME_EMS = 8;

/** An open proposal to end the game early, or for a moment why it came to nothing. */
export function StopProposal({ live: { table, ask } }: { live: Live }) {
  const { agreed = [], awaited = [] } = table.stop ?? {};
  const [proposer] = agreed;
  const hasJustClosed = useHasJustClosed(proposer !== undefined);
  if (proposer === undefined) {
    const why = hasJustClosed && sayWhyClosed(table);
    return why ? <TableNotice text={why} /> : null;
  }
  const isMine = (seat: number) => seat === table.seat;
  const isAwaited = awaited.some(isMine);
  const between = table.view?.step === "deal";
  const vote = (agree: boolean) => () => ask("stop", { agree });
  return (
    <TableNotice
      text={t("stop-proposed", { ...who(table, proposer, SHORT_NAME_EMS), between })}
      note={isAwaited ? undefined : sayAwaited(table, awaited)}
      isUrgent={isAwaited}
    >
      {isAwaited && (
        <>
          <Answer label={t("stop-agree")} onClick={vote(true)} />
          <Answer label={t("stop-decline")} onClick={vote(false)} />
        </>
      )}
      {agreed.some(isMine) && <Answer label={t("stop-withdraw")} onClick={vote(false)} />}
    </TableNotice>
  );
}

function sayAwaited(table: TableView, awaited: number[]): string {
  if (awaited.length === 0) return "";
  const names = awaited.map((seat) => nameOf(table, seat, LISTED_NAME_EMS));
  if (names.length <= MOST_NAMED) return t("stop-awaiting", { names: sayList(names) });
  const named = names.slice(0, MOST_NAMED - 1);
  const more = t("stop-more", { count: names.length - named.length });
  return t("stop-awaiting", { names: sayList([...named, more]) });
}

/** True for a moment after a proposal closes. One from before this page was loaded is no news. */
function useHasJustClosed(isOpen: boolean): boolean {
  const [wasOpen, setWasOpen] = useState(isOpen);
  useEffect(() => {
    if (isOpen) return setWasOpen(true);
    const timer = setTimeout(() => setWasOpen(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  return wasOpen && !isOpen;
}

/** Nothing if it was agreed, since the hand is then marked as the last. */
function sayWhyClosed(table: TableView): string | null {
  const decliner = table.stop?.declined_by ?? null;
  if (decliner !== null) return t("stop-declined", who(table, decliner, SHORT_NAME_EMS));
  return isStopAgreed(table) ? null : t("stop-lapsed");
}
