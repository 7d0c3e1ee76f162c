import { useContext } from "preact/hooks";
import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { isSecondTap } from "../../ui/controls/secondTap";
import { people } from "../players/presence";
import { type PageProps, TurnTo } from "./pages";

export function mayProposeStop({ seat, stop }: TableView): boolean {
  return seat !== null && stop?.agreed.length === 0;
}

/** Without a stake, one who has a stand-in is not asked. */
export function isOnlyVoter(table: TableView): boolean {
  const isAsked = (seat: number) => table.terms.stake > 0 || !table.seats[seat]?.covered;
  return !people(table).some((seat) => seat !== table.seat && isAsked(seat));
}

interface Props extends PageProps {
  class?: string;
  /** The player has been told that nobody else will be asked. */
  isConfirmed?: boolean;
}

/** Proposes to end the game early. That cannot be taken back if it settles it, so then it asks. */
export function StopButton({ live: { table, ask }, class: look = "button", isConfirmed }: Props) {
  const turnTo = useContext(TurnTo);
  if (!mayProposeStop(table)) return null;
  async function propose(event: MouseEvent) {
    if (isSecondTap(event)) return;
    if (!isConfirmed && isOnlyVoter(table)) turnTo("stop");
    else if (await ask("stop")) turnTo(null);
  }
  return (
    <button type="button" class={look} onClick={propose}>
      {t("stop-propose", { between: table.view?.step === "deal" })}
    </button>
  );
}
