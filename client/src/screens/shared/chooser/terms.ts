import type { TermsView } from "../../../api/generated/protocol";
import { isSlow } from "../../../table/absence/slow";
import { t } from "../../../text/catalogue";
import { lengthPhrase } from "../../../text/time";

export type TableTerms = Pick<TermsView, "stake" | "clock" | "public" | "hints">;

/** "45 seconds a turn", or "1 day for each turn". */
export function sayClock(clock: number | null): string {
  if (!clock) return t("terms-no-clock");
  return t(isSlow({ clock }) ? "slow-clock" : "terms-clock", { length: lengthPhrase(clock) });
}
