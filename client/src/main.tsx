import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/layout/scroller.css";
import { render } from "preact";
import { followVisitor } from "./api/visitor";
import { takeOver } from "./device/earlyTap";
import { markScrollers } from "./device/scrollMarks";
import { enableSound } from "./device/sound";
import { startWorkerIfBeenHere } from "./push/start";
import { App } from "./screens/App";
import { watchForUnsentHands } from "./screens/pad/entry/unsentHands";
import { isolateText } from "./ui/layout/isolateText";

const root = document.getElementById("app") as HTMLElement;
// base.css hides the app from a browser that is too old, which must then not sit at a table unseen.
if (getComputedStyle(root).display !== "none") {
  isolateText();
  enableSound();
  markScrollers();
  followVisitor(JSON.parse(root.dataset.me ?? "null"));
  takeOver(root, () => render(<App />, root));
  startWorkerIfBeenHere();
  watchForUnsentHands();
}
