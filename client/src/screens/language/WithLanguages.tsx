import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { languageNews } from "../../api/http";
import { loadPart } from "../../api/parts";
import { t } from "../../text/catalogue";
import { OpenLanguages } from "../../ui/layout/LanguageButton";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";

const LanguageList = lazy("LanguageList", () => import("./LanguageList"), "section");

/** If this fails, the page stays wholly in its language until the server is next asked. */
function followChoice() {
  loadPart("changeLanguage", () => import("./changeLanguage"))
    .then(({ catchUp }) => catchUp())
    .catch(() => {});
}

/** Draws `screen` again, with all of its state, whenever the language changes. */
export function WithLanguages({ screen }: { screen(): ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const [, redraw] = useState({});
  useEffect(() => {
    languageNews.addEventListener("chosen-elsewhere", followChoice);
    languageNews.addEventListener("changed", () => redraw({}));
  }, []);
  return (
    <OpenLanguages.Provider value={() => setOpen(true)}>
      {screen()}
      {isOpen && (
        <Sheet title={t("language-title")} onClose={() => setOpen(false)}>
          <LanguageList />
        </Sheet>
      )}
    </OpenLanguages.Provider>
  );
}
