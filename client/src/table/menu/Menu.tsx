import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { pathTo } from "../../api/routes";
import type { DealtTable } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { FairDeal } from "../fair/FairDeal";
import { Log } from "../log/Log";
import { nameOf } from "../players/names";
import { ScoreSheet } from "../scores/ScoreSheet";
import { Leaving } from "./Leaving";
import { Settings } from "./Settings";
import "./menu.css";

const PAGES = {
  moves: ({ live: { table } }: { live: Live }) => table.view && <Log table={table as DealtTable} />,
  scores: Scores,
  players: lazy("Players", () => import("./Players"), "section"),
  "fair-deal": ({ live }: { live: Live }) => <FairDeal table={live.table} />,
  leave: Leaving,
};

type Page = keyof typeof PAGES;

function Scores({ live: { table } }: { live: Live }) {
  const totals = table.view?.seats.map(({ score }, seat) => ({ name: nameOf(table, seat), score }));
  return totals ? <ScoreSheet table={table} totals={totals} /> : null;
}

const OpenMenu = createContext(() => {});

export function MenuButton() {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t("menu-open")}
      aria-haspopup="dialog"
      onClick={useContext(OpenMenu)}
    >
      <Icon name="menu" />
    </button>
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
    <OpenMenu.Provider value={() => turnTo("front")}>
      {children}
      {page && (
        <Sheet
          title={page === "front" ? t("menu-title", { code: table.code }) : t(`menu-page-${page}`)}
          onBack={Shown ? () => turnTo("front") : undefined}
          onClose={() => turnTo(null)}
        >
          {Shown ? <Shown live={live} /> : <Front live={live} turnTo={turnTo} />}
          <ErrorMessage sentence={live.refusal} />
        </Sheet>
      )}
    </OpenMenu.Provider>
  );
}

function Front({ live, turnTo }: { live: Live; turnTo(page: Page): void }) {
  const { table } = live;
  const pages: Page[] = table.view ? ["scores", "moves", "players", "fair-deal"] : ["fair-deal"];
  const seated = table.seat !== null;
  return (
    <>
      <div class="menu-rows">
        {pages.map((page) => (
          <button key={page} type="button" onClick={() => turnTo(page)}>
            {t(`menu-page-${page}`)} <Icon name="next" />
          </button>
        ))}
      </div>
      <Settings live={live} />
      <div class="menu-exits">
        <a class="button" href={pathTo("home")}>
          {seated && table.status === "playing" && !table.clock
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
      <p class="menu-keys soft">{rich("menu-keys", { key: (name) => <kbd>{name}</kbd> })}</p>
    </>
  );
}
