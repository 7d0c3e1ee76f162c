// The script of check.html, which is served at /check and also works as a saved file.

import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import "../../ui/styles/tokens.css";
import "../../ui/styles/base.css";
import "../../ui/styles/controls.css";
import "../../ui/controls/languages.css";
import "./check.css";
import { render } from "preact";
import { recallInTab, rememberInTab } from "../../device/storage";
import { chosenTheme } from "../../device/theme";
import { isolateText } from "../../ui/layout/isolateText";
import { type Finding, Findings, FoldedRows, Numbers } from "../Findings";
import type { CheckedGame } from "../game";
import { LARGEST_RECORD } from "../record/lines";
import { checkRecord, type Report } from "../report";

isolateText();

const find = <Found extends HTMLElement>(selector: string) =>
  document.querySelector(selector) as Found;
const pasted = find<HTMLTextAreaElement>("#pasted");
const chooser = find<HTMLInputElement>("[type=file]");
const output = find("#report");

const HANDED_OVER = "checker-in-another-language";
const LARGEST_HANDED_OVER = 500_000; // Bytes. A tab can store only a few megabytes.

/** A record, with the name of its file if it was not pasted. */
interface Given<Content = Uint8Array> {
  name?: string;
  record: Content;
}
interface Held {
  text: string;
  shown: Given<number[]> | null;
}
let shown: Given | null = null;

function notSigned({ isMatched }: CheckedGame): Finding {
  const detail = t(isMatched ? "check-not-signed-detail-matched" : "check-not-signed-detail");
  return ["unknown", t("check-not-signed"), detail];
}

function show(title: string, { findings, game, deals }: Report) {
  render(
    <section class="panel stack">
      <h2 class="soft">{title}</h2>
      <div aria-live="polite">
        <Findings findings={game ? [...findings, notSigned(game)] : findings} />
      </div>
      <FoldedRows title={t("check-deals")} rows={deals} />
      {game && <Numbers {...game} />}
    </section>,
    output,
  );
  output.focus({ preventScroll: true });
  output.scrollIntoView();
}

function check(given: Given) {
  shown = given;
  show(given.name ?? t("check-pasted"), checkRecord(given.record));
}

function refuse(title: string, headline: string, detail: string) {
  shown = null;
  show(title, { findings: [["unknown", headline, detail]], game: null, deals: [] });
}

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (pasted.value.trim()) check({ record: new TextEncoder().encode(pasted.value) });
  else refuse(t("check-pasted"), t("check-nothing"), t("check-nothing-detail"));
});

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const start = file.slice(0, LARGEST_RECORD + 1);
  const bytes = await start.arrayBuffer().catch(() => null);
  if (bytes) check({ name: file.name, record: new Uint8Array(bytes) });
  else refuse(file.name, t("check-unreadable"), t("check-unreadable-detail"));
  // Otherwise the same file, chosen again after a change to it, would not be checked.
  chooser.value = "";
});

// The tab's history keeps the text over a reload, even where a saved file may store nothing.
pasted.value ||= history.state ?? "";
pasted.addEventListener("input", () => {
  shown = null;
  render(null, output);
  try {
    history.replaceState(pasted.value, "");
  } catch {
    // Safari refuses a state that is set very often, and Firefox one that is very large.
  }
});

document.documentElement.dataset.theme = chosenTheme();
// Served, it is at /check or /de/check. Saved, it has no site to link to.
const [served, prefix = ""] = location.pathname.match(/^(\/[^/]+)?\/check$/) ?? [];
find("#bar").hidden = find("#keep").hidden = !served;
for (const link of document.querySelectorAll("#home, #keep a")) {
  link.setAttribute("href", prefix + link.getAttribute("href"));
}

// Each language is a page of its own, which takes over what this one holds.
find("#bar").addEventListener("click", ({ target }) => {
  if (!(target as Element).closest(".languages a")) return;
  const kept =
    shown && shown.record.length <= LARGEST_HANDED_OVER
      ? { ...shown, record: [...shown.record] }
      : null;
  rememberInTab(HANDED_OVER, { text: pasted.value, shown: kept } satisfies Held);
});
const held = recallInTab<Held>(HANDED_OVER);
rememberInTab(HANDED_OVER, null);
if (held) {
  pasted.value = held.text;
  pasted.dispatchEvent(new Event("input"));
  if (held.shown) check({ ...held.shown, record: new Uint8Array(held.shown.record) });
}

const { source } = find("main").dataset;
if (source) {
  render(rich("check-source", { url: <a href={source}>{source}</a> }), find("#source"));
}
