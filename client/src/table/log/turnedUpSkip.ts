// A Skip turned up at the deal is nobody's move, so no log has it. It shows in who played first.

import type { Table, View } from "../../api/protocol";
import { t } from "../../text/catalogue";
import { SKIP } from "../../ui/cards/notation";
import { SHORT_NAME_EMS, who } from "../players/names";
import { dealtInAfter } from "./describe";

/** The seat that missed the hand's first turn. */
export function skippedAtDeal(view: View): number | null {
  const first = view.log[0]?.seat ?? view.turn;
  const [opener] = dealtInAfter(view, view.dealer);
  if (opener === undefined || first === null || first === opener) return null;
  // Nobody can take it, so it lies at the bottom until the discards become the deck.
  return view.discards[0] === SKIP || wasReshuffled(view) ? opener : null;
}

export function describeTurnedUpSkip(table: Table, seat: number, ems?: number): string {
  return t("log-turned-up-skip", who(table, seat, ems));
}

/** The sentence, until the viewer or the seat that missed the turn has had one. */
export function dealNews(table: Table): string | null {
  const skipped = table.view && skippedAtDeal(table.view);
  const stale = table.view?.log.some(({ seat }) => seat === skipped || seat === table.seat);
  return skipped === null || stale
    ? null
    : t("full-stop", { clause: describeTurnedUpSkip(table, skipped, SHORT_NAME_EMS) });
}

function wasReshuffled({ log, discards }: View): boolean {
  const times = (words: string) => log.filter(({ move }) => move.startsWith(words)).length;
  return discards.length < times("discard") - times("draw discard");
}
