import type { ChallengeView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";

export function sayStake({ stake, no_stake: why, rivals }: ChallengeView): string {
  if (why) return t("challenges-no-stake", { why });
  return t("challenges-stake", { stake, rivals: rivals.length, total: stake * rivals.length });
}
