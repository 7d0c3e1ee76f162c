// The script of check.html, which is served at /check and also works as a saved file.

import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import "../../ui/styles/tokens.css";
import "../../ui/styles/base.css";
import "../../ui/styles/controls.css";
import "./check.css";
import { render } from "preact";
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

function refuse(title: string, headline: string, detail: string) {
  show(title, { findings: [["unknown", headline, detail]], game: null, deals: [] });
}

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const title = t("check-pasted");
  if (pasted.value.trim()) show(title, checkRecord(new TextEncoder().encode(pasted.value)));
  else refuse(title, t("check-nothing"), t("check-nothing-detail"));
});

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const start = file.slice(0, LARGEST_RECORD + 1);
  const bytes = await start.arrayBuffer().catch(() => null);
  if (bytes) show(file.name, checkRecord(new Uint8Array(bytes)));
  else refuse(file.name, t("check-unreadable"), t("check-unreadable-detail"));
  // Otherwise the same file, chosen again after a change to it, would not be checked.
  chooser.value = "";
});

// The tab's history keeps the text over a reload, even where a saved file may store nothing.
pasted.value ||= history.state ?? "";
pasted.addEventListener("input", () => {
  render(null, output);
  try {
    history.replaceState(pasted.value, "");
  } catch {
    // Safari refuses a state that is set very often, and Firefox one that is very large.
  }
});

document.documentElement.dataset.theme = chosenTheme();
find("#home").hidden = find("#keep").hidden = location.pathname !== "/check";

const { source } = find("main").dataset;
if (source) {
  render(rich("check-source", { url: <a href={source}>{source}</a> }), find("#source"));
}
