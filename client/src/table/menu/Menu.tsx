import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { pathTo } from "../../api/routes";
import type { DealtTable } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { IconButton } from "../../ui/controls/IconButton";
import { OpenLanguages } from "../../ui/layout/LanguageButton";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { isPaused } from "../absence/pause";
import { isSlow } from "../absence/slow";
import { Log } from "../log/Log";
import { saySetGame } from "../set-games/name";
import { type Page, type PageProps, TurnTo } from "./pages";
import { Settings } from "./Settings";
import { StopButton } from "./StopButton";
import "./menu.css";

export const Scores = lazy("Scores", () => import("./Scores"), "section");
const FairDeal = lazy("FairDeal", () => import("../fair/FairDeal"), "section");

const PAGES: Record<Page, (props: PageProps) => ComponentChildren> = {
  moves: ({ live: { table } }) => table.view && <Log table={table as DealtTable} />,
  scores: Scores,
  players: lazy("Players", () => import("./Players"), "section"),
  invite: lazy("Invite", () => import("./Invite"), "section"),
  "fair-deal": ({ live }) => <FairDeal table={live.table} />,
  stop: lazy("Stopping", () => import("./Stopping"), "section"),
  leave: lazy("Leaving", () => import("./Leaving"), "section"),
};

export function MenuButton() {
  const turnTo = useContext(TurnTo);
  return (
    <IconButton
      icon="menu"
      label={t("menu-open")}
      aria-haspopup="dialog"
      onClick={() => turnTo("front")}
    />
  );
}

/** The menu of the screens within it. It stays open while the game goes from one to the next. */
export function WithMenu({ live, children }: { live: Live; children: ComponentChildren }) {
  const [page, setPage] = useState<Page | "front" | null>(null);
  const { table } = live;
  const Shown = page && page !== "front" ? PAGES[page] : null;
  function turnTo(next: typeof page) {
    if (page) live.refuse(null);
    setPage(next);
  }
  return (
    <TurnTo.Provider value={turnTo}>
      {children}
      {page && (
        <Sheet
          title={
            page === "front"
              ? (saySetGame(table) ?? t("menu-title", { code: table.code }))
              : t(`menu-page-${page}`)
          }
          onBack={Shown ? () => turnTo("front") : undefined}
          onClose={() => turnTo(null)}
        >
          {Shown ? <Shown live={live} /> : <Front live={live} />}
          <ErrorMessage sentence={live.refusal} />
        </Sheet>
      )}
    </TurnTo.Provider>
  );
}

function Front({ live }: PageProps) {
  const { table, ask } = live;
  const turnTo = useContext(TurnTo);
  const pages: Page[] = table.view ? ["scores", "moves", "players", "fair-deal"] : ["fair-deal"];
  const seated = table.seat !== null;
  if (seated && table.joining) pages.splice(-1, 0, "invite");
  const paused = isPaused(table);
  async function togglePause() {
    if (await ask(paused ? "resume" : "pause")) turnTo(null);
  }
  return (
    <>
      <div class="menu-buttons">
        {seated && table.may_pause && (
          <button type="button" class="button" onClick={togglePause}>
            <Icon name={paused ? "play" : "pause"} /> {t(paused ? "pause-resume" : "pause-begin")}
          </button>
        )}
        <StopButton live={live} />
      </div>
      <div class="menu-rows">
        <button type="button" aria-haspopup="dialog" onClick={useContext(OpenLanguages)}>
          {t("language-title")} <Icon name="globe" />
        </button>
        {pages.map((page) => (
          <button key={page} type="button" onClick={() => turnTo(page)}>
            {t(`menu-page-${page}`)} <Icon name="next" />
          </button>
        ))}
        {!table.daily && (
          <a href={pathTo("tv", table)} target="_blank" rel="noopener">
            {t("tv-offer")} <Icon name="next" />
          </a>
        )}
      </div>
      <Settings live={live} />
      <div class="menu-buttons">
        <a class="button" href={pathTo("home")}>
          {seated && table.status === "playing" && (paused || !table.clock || isSlow(table.terms))
            ? t("menu-continue-later")
            : t("menu-home")}
        </a>
        {seated && table.status !== "over" && (
          <button type="button" class="button" onClick={() => turnTo("leave")}>
            {t("menu-page-leave")}
          </button>
        )}
      </div>
      <SiteLinks table={table.code} />
      <p class="menu-keys soft">
        {rich("menu-keys", {
          swap: Boolean(table.terms.rules.swap),
          key: (name) => <kbd>{name}</kbd>,
        })}
      </p>
    </>
  );
}
