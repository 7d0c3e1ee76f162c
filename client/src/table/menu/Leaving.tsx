import { useContext, useEffect, useState } from "preact/hooks";
import { ABANDONED_AFTER_SECONDS, FEWEST_STAKED_HANDS } from "../../api/generated/limits";
import type { TableView } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import type { Live } from "../../api/useTable";
import { go } from "../../device/address";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { lengthPhrase } from "../../text/time";
import { isSecondTap } from "../../ui/controls/secondTap";
import { forgetOrder } from "../hand/useHand";
import { people } from "../players/presence";
import { isSetGame } from "../set-games/name";
import { TurnTo } from "./pages";
import { mayProposeStop, StopButton } from "./StopButton";

const READING_MS = 1500;

/** Says what leaving will cost, and leaves for that much and no more. */
export function Leaving({ live }: { live: Live }) {
  const { table } = live;
  const turnTo = useContext(TurnTo);
  const cost = table.leave_cost ?? 0;
  // After the cost rises, the button is disabled until there has been time to read the new one.
  const [read, setRead] = useState(cost);
  useEffect(() => {
    const timer = setTimeout(() => setRead(cost), READING_MS);
    return () => clearTimeout(timer);
  }, [cost]);

  async function leave(event: MouseEvent) {
    if (isSecondTap(event)) return;
    if (!(await live.ask("leave", { cost }))) return;
    forgetOrder(table.code);
    // The results of a set game say what it has cost, and lead on.
    if (isSetGame(table)) turnTo(null);
    else go(pathTo("home"));
  }

  return (
    <>
      <p>{consequence(table)}</p>
      {table.terms.stake > 0 && <p role="status">{rich("leave-cost", { chips: cost, b: bold })}</p>}
      <button type="button" class="button danger" disabled={cost > read} onClick={leave}>
        {t("leave-confirm", { chips: cost })}
      </button>
      {isSetGame(table) && table.terms.stake > 0 && (
        <p class="soft">
          {t("leave-by-idling", { length: lengthPhrase(ABANDONED_AFTER_SECONDS) })}
        </p>
      )}
      {mayProposeStop(table) && (
        <>
          <p class="soft">{t("leave-or-stop")}</p>
          <StopButton live={live} />
        </>
      )}
      {!isSetGame(table) && isStopBarredByStake(table) && (
        <p class="soft">{t("stop-not-with-stake", { hand: FEWEST_STAKED_HANDS })}</p>
      )}
    </>
  );
}

function isStopBarredByStake({ status, terms, stop, last_hand }: TableView): boolean {
  return status === "playing" && terms.stake > 0 && !stop && !last_hand;
}

function consequence(table: TableView): string {
  if (table.status === "waiting") return t("leave-frees-seat");
  if (table.status === "over") return t("leave-after-game");
  if (table.daily) return t(table.daily.practice ? "leave-ends-practice" : "leave-uses-try");
  if (table.challenge) return t("leave-ends-challenge");
  if (people(table).length === 1) return t("leave-ends-game");
  if (table.view?.seats[table.seat ?? -1]?.place) return t("leave-keeps-place");
  return t("leave-to-ai");
}
