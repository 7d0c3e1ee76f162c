import { t } from "../../../text/catalogue";
import { CallBack } from "./CallBack";
import "../notices/notices.css";

/** The call back, above a screen that is no table and so has no notices of its own. */
export function CallBackStrip({ code }: { code: string }) {
  return (
    <aside class="notices" aria-label={t("notices-label")}>
      <CallBack code={code} isQuiet />
    </aside>
  );
}
