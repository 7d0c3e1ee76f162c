import { useRef, useState } from "preact/hooks";
import { t } from "../../text/catalogue";
import "./copy.css";

/** A link to pass on. */
export function CopyField({ label, url }: { label: string; url: string }) {
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);

  // Plain HTTP has neither Web Share nor the clipboard, but can still copy a selection.
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  function pass() {
    if (canShare) return navigator.share({ url }).catch(() => {});
    field.current?.select();
    if (document.execCommand("copy")) setCopied(url);
  }

  return (
    <div class="field-and-button">
      <input class="field" aria-label={label} readOnly value={url} ref={field} />
      <button type="button" class="button" aria-live="polite" onClick={pass}>
        {canShare ? t("copy-share") : copied === url ? t("copy-copied") : t("copy-copy")}
      </button>
    </div>
  );
}
