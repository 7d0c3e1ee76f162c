// The script that every page runs before it is painted, and the styles of the reading pages.
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/layout/brand.css";
import "../ui/cards/card.css";
import "./frame.css";
import "./presets.css";
import "./article.css";
import "./pictures.css";
import "./evidence.css";
import "./paper.css";
import { reserveClubsHeight } from "../device/clubsHeight";
import { keepEarlyTap } from "../device/earlyTap";
import { applyPrint, chosenPrint } from "../device/largePrint";
import { applyTheme, chosenTheme } from "../device/theme";
import { keepChosenLanguage } from "./languages";

applyTheme(chosenTheme());
applyPrint(chosenPrint());
reserveClubsHeight();
keepEarlyTap();
keepChosenLanguage();
// /de/learn has done its job once the page is in German. The app knows only /learn.
const opensAt = document.currentScript?.dataset.opensAt;
if (opensAt) history.replaceState(null, "", opensAt + location.search + location.hash);
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});
