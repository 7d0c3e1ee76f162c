import { useState } from "preact/hooks";
import type { DailyDeal } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import { sharedLink } from "../../../api/sharedLink";
import { t } from "../../../text/catalogue";
import { sayDate } from "../../../text/time";
import { useSharedText } from "../../../ui/controls/useSharedText";
import { Sheet } from "../../../ui/layout/Sheet";
import { bySign } from "./words";

interface Props {
  deal: DailyDeal;
  margin: number;
  /** The days in a row, if this result is the latest of them. */
  streak: number;
  isMain?: boolean;
}

export function ShareButton({ isMain, ...result }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { paragraph, button } = useSharedText(sayLine(result));
  return (
    <>
      <button
        type="button"
        class={isMain ? "button main large" : "button"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t("daily-share")}
      </button>
      {isOpen && (
        <Sheet title={t("daily-share")} onClose={() => setOpen(false)}>
          <div class="stack">
            {paragraph}
            <p class="small-print">{t("daily-share-note")}</p>
            {button}
          </div>
        </Sheet>
      )}
    </>
  );
}

/** It tells neither the margin nor par, from which a reader would know how the cards lie. */
function sayLine({ deal: { date, par }, margin, streak }: Props): string {
  const result = par === null ? { sign: "unknown", points: 0 } : bySign(margin - par);
  const link = sharedLink(pathTo("daily"));
  return t("daily-share-line", { date: sayDate(date, "short"), ...result, streak, link });
}
