import { useState } from "preact/hooks";
import type { Live } from "../../api/useTable";
import { applyPrint, chosenPrint } from "../../device/largePrint";
import { isMuted, setMuted } from "../../device/sound";
import { remember } from "../../device/storage";
import { applyTheme, chosenTheme } from "../../device/theme";
import { usePreference } from "../../device/usePreference";
import { t } from "../../text/catalogue";
import { Choice } from "../../ui/controls/Choice";
import { lazy } from "../../ui/layout/lazy";
import { hasHints } from "../handicaps/handicaps";
import { people } from "../players/presence";

const PushFold = lazy("PushFold", () => import("../../push/PushFold"), "extra");

export function Settings({ live: { table, ask } }: { live: Live }) {
  const [, redraw] = useState({});
  const shownAfter = (change: (value: string) => void) => (value: string) => {
    change(value);
    redraw({});
  };
  const [help, setHelp] = usePreference("help");
  const [hints, setHints] = usePreference("hints");
  const [reactions, setReactions] = usePreference("reactions");
  const onOff = { on: t("settings-on"), off: t("settings-off") };
  const alone = people(table).length === 1;
  return (
    <div class="stack">
      {hasHints(table) && (
        <>
          <Choice label={t("settings-help")} value={help} options={onOff} onChange={setHelp} />
          <Choice
            label={t("settings-hints")}
            value={hints}
            options={{ simple: t("settings-hints-simple"), expert: t("settings-hints-expert") }}
            onChange={setHints}
          />
        </>
      )}
      <Choice
        label={t("settings-large-print")}
        value={chosenPrint() === "large" ? "on" : "off"}
        options={onOff}
        onChange={shownAfter((value) => applyPrint(value === "on" ? "large" : "normal"))}
      />
      <Choice
        label={t("settings-sound")}
        value={isMuted() ? "off" : "on"}
        options={onOff}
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
          value={reactions}
          options={onOff}
          onChange={setReactions}
        />
      )}
      {alone && !table.daily && table.status === "playing" && table.seat !== null && (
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
      {table.seat !== null && <PushFold />}
    </div>
  );
}
