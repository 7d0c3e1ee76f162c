// Head starts belong to players, and are given at their seats. The chooser only carries them.

import type { Rules } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import type { Setting } from "./preview";

export function clashesWithHeadStart({ option, value }: Setting): boolean {
  return option === "advance" && value === "always";
}

/** Why these head starts cannot be given under these rules, if they cannot. */
export function whyNoHeadStart(headStart: number[], rules: Rules, stake = 0): string | null {
  const most = Math.max(0, ...headStart);
  if (!most) return null;
  if (most >= rules.phases.length)
    return t("chooser-head-start-too-long", { count: most, fewest: most + 1 });
  if (rules.advance === "always") return t("chooser-head-start-all-move-on");
  return stake ? t("chooser-head-start-staked") : null;
}
