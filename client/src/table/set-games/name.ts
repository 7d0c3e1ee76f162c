import type { TableView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { sayDate } from "../../text/time";

type Which = Pick<TableView, "daily" | "challenge">;

/** A daily deal or a challenge, whose terms the site sets. */
export function isSetGame({ daily, challenge }: Which): boolean {
  return Boolean(daily || challenge);
}

/** "Daily deal · Thu, Mar 4" or "Challenge 7". Null for any other game. */
export function saySetGame({ daily, challenge }: Which): string | null {
  if (challenge) return t("set-game-challenge", { number: challenge });
  if (!daily) return null;
  return t("set-game-daily", { date: sayDate(daily.date, "short"), practice: daily.practice });
}
