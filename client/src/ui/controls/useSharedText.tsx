import { useRef, useState } from "preact/hooks";
import { t } from "../../text/catalogue";
import { leftToRight } from "../../text/direction";
import "./shared-text.css";

/** Text to pass on, as a paragraph and a button. Both must be drawn, wherever they are wanted. */
export function useSharedText(words: string, files: File[] = []) {
  const text = leftToRight(words);
  const [copied, setCopied] = useState("");
  const shown = useRef<HTMLParagraphElement>(null);

  // Plain HTTP has neither Web Share nor the clipboard, but can still copy a selection.
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  function pass() {
    if (canShare) {
      const shared = navigator.canShare({ files }) ? { text, files } : { text };
      return navigator.share(shared).catch(() => {}); // The player has closed the phone's list.
    }
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (document.execCommand("copy")) setCopied(text);
  }

  return {
    paragraph: (
      <p class="shared-text" ref={shown} onCopy={copyPlainly}>
        {text}
      </p>
    ),
    button: (
      <button type="button" class="button main" aria-live="polite" onClick={pass}>
        {canShare ? t("copy-share") : copied === text ? t("copy-copied") : t("share-copy")}
      </button>
    ),
  };
}

/** Left to itself, the browser would copy the page's colours too. */
function copyPlainly(event: ClipboardEvent) {
  event.clipboardData?.setData("text/plain", String(getSelection()));
  event.preventDefault();
}
