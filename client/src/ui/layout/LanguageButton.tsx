import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../text/catalogue";
import { Icon } from "../controls/Icon";

/** Opens the list of languages, which stays open while one screen follows another. */
export const OpenLanguages = createContext(() => {});

/** The globe. templates/home.html has a copy. */
export function LanguageButton() {
  return (
    <button
      type="button"
      class="icon-button language-button"
      aria-label={t("language-title")}
      aria-haspopup="dialog"
      onClick={useContext(OpenLanguages)}
    >
      <Icon name="globe" />
    </button>
  );
}
