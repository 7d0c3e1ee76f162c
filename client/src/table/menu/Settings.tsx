import { useState } from "preact/hooks";
import type { Live } from "../../api/useTable";
import { isMuted, setMuted } from "../../device/sound";
import { recall, remember } from "../../device/storage";
import { applyTheme, chosenTheme } from "../../device/theme";
import { Choice } from "../../ui/controls/Choice";
import { people } from "../players/presence";

const ON_OFF = { on: "On", off: "Off" };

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
        label="Sound"
        value={isMuted() ? "off" : "on"}
        options={ON_OFF}
        onChange={shownAfter((value) => setMuted(value === "off"))}
      />
      <Choice
        label="Theme"
        value={chosenTheme()}
        options={{ auto: "Auto", light: "Light", dark: "Dark" }}
        onChange={shownAfter(applyTheme)}
      />
      {!alone && (
        <Choice
          label="Reactions"
          value={recall("reactions", "on")}
          options={ON_OFF}
          onChange={shownAfter((value) => remember("reactions", value))}
        />
      )}
      {alone && table.status === "playing" && table.seat !== null && (
        <Choice
          label="AI players"
          value={table.terms.pace}
          options={{ normal: "Relaxed", fast: "Fast" }}
          onChange={(pace) => {
            remember("pace", pace);
            ask("terms", { pace });
          }}
        />
      )}
    </div>
  );
}
