// A Skip turned up at the deal is nobody's move, so it has no entry in the log.

import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";

import { SHORT_NAME_EMS, who } from "../players/names";
import { asAt } from "./takeovers";

/** The seat that missed the hand's first turn. */
export function skippedAtDeal({ skips }: TableView): number | null {
  return skips.find(({ entry }) => entry === null)?.seat ?? null;
}

export function describeTurnedUpSkip(table: TableView, seat: number, ems?: number): string {
  return t("log-turned-up-skip", who(asAt(table), seat, ems));
}

/** The sentence, until the viewer or the seat that missed the turn has had one. */
export function dealNews(table: TableView): string | null {
  const skipped = skippedAtDeal(table);
  const stale = table.view?.log.some(({ seat }) => seat === skipped || seat === table.seat);
  return skipped === null || stale
    ? null
    : t("full-stop", { clause: describeTurnedUpSkip(table, skipped, SHORT_NAME_EMS) });
}
