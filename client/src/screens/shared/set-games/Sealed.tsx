import { pathTo } from "../../../api/routes";
import { t } from "../../../text/catalogue";
import { sayTime } from "../../../text/time";
import { Notice } from "../../../ui/layout/Notice";

/** In the place of a daily deal that may not be seen yet. Only its player is told `opensAt`. */
export function Sealed({ opensAt }: { opensAt?: number }) {
  return (
    <Notice title={t("sealed-title")}>
      <p class="soft">
        {opensAt ? t("sealed-until", { time: sayTime(opensAt) }) : t("sealed-note")}
      </p>
      <a class="button main large" href={pathTo("daily")}>
        {t("set-game-to-daily")}
      </a>
    </Notice>
  );
}
