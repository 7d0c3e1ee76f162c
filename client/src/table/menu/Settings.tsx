import { useState } from "preact/hooks";
import type { Live } from "../../api/useTable";
import { isMuted, setMuted } from "../../device/sound";
import { recall, remember } from "../../device/storage";
import { applyTheme, chosenTheme } from "../../device/theme";
import { t } from "../../text/catalogue";
import { Choice } from "../../ui/controls/Choice";
import { people } from "../players/presence";

const ON_OFF = { on: t("settings-on"), off: t("settings-off") };

export function Settings({ live: { table, ask } }: { live: Live }) {
  const [, redraw] = useState({});
  const shownAfter = (change: (value: string) => void) => (value: string) => {
    change(value);
    redraw({});
  };
  const alone = people(table).length === 1;
  return (
    <div class="stack">
      <Choice
        label={t("settings-sound")}
        value={isMuted() ? "off" : "on"}
        options={ON_OFF}
        onChange={shownAfter((value) => setMuted(value === "off"))}
      />
      <Choice
        label={t("settings-theme")}
        value={chosenTheme()}
        options={{
          auto: t("settings-theme-auto"),
          light: t("settings-theme-light"),
          dark: t("settings-theme-dark"),
        }}
        onChange={shownAfter(applyTheme)}
      />
      {!alone && (
        <Choice
          label={t("settings-reactions")}
          value={recall("reactions", "on")}
          options={ON_OFF}
          onChange={shownAfter((value) => remember("reactions", value))}
        />
      )}
      {alone && table.status === "playing" && table.seat !== null && (
        <Choice
          label={t("settings-pace")}
          value={table.terms.pace}
          options={{ normal: t("settings-pace-normal"), fast: t("settings-pace-fast") }}
          onChange={(pace) => {
            remember("pace", pace);
            ask("terms", { pace: pace === "fast" ? "fast" : "normal" });
          }}
        />
      )}
    </div>
  );
}
