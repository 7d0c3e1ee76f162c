// The globe of a reading page. Its links work without this, but then the choice is not kept.
import "../ui/controls/languages.css";
import { tellOtherTabs } from "../device/otherTabs";

const TIMEOUT_MS = 5000;

export function keepChosenLanguage() {
  addEventListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(".languages a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await fetch("/api/visitor", {
      method: "PATCH",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ language: link.lang }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).then(tellOtherTabs, () => {});
    // Headings have the same anchors in every language. Back should leave the page, not undo this.
    location.replace(link.href + location.hash);
  });
}
