import type { TermsView } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";

export type TableTerms = Pick<TermsView, "stake" | "clock" | "public" | "hints">;

/** "45 seconds a turn" */
export function sayClock(seconds: number | null): string {
  const length = sayClockLength(seconds);
  return seconds ? t("terms-clock", { length }) : length;
}

/** "45 seconds" */
export function sayClockLength(seconds: number | null): string {
  if (!seconds) return t("terms-no-clock");
  if (seconds % 60) return t("terms-seconds", { count: seconds });
  return t("terms-minutes", { count: seconds / 60 });
}
