import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../text/catalogue";
import { IconButton } from "../controls/IconButton";

/** Opens the list of languages, which stays open while one screen follows another. */
export const OpenLanguages = createContext(() => {});

/** The globe. templates/home.html has a copy. */
export function LanguageButton() {
  return (
    <IconButton
      icon="globe"
      class="language-button"
      label={t("language-title")}
      aria-haspopup="dialog"
      onClick={useContext(OpenLanguages)}
    />
  );
}
