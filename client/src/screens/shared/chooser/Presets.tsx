import { useState } from "preact/hooks";
import type { PresetChoice, Rules } from "../../../api/generated/protocol";
import { useWorded } from "../../../api/useWorded";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";

import { houseRulesOver, namedListOf, saySetting, settingOf, withPreset } from "./rules";
import type { RuleChoice } from "./useRuleChoice";

interface Props {
  choice: RuleChoice;
  /** The rules with whichever phases would be played, and the preset that they are nearest to. */
  played: Rules;
  chosen: PresetChoice;
}

/** The named rule sets. Picking one keeps the house rules, and names any that it cannot keep. */
export function Presets({ choice, played, chosen }: Props) {
  const { preview, rules, typed, isSurprise, change } = choice;
  const [loss, setLoss] = useWorded<{ sentence: string; in: Rules; undo(): void }>();
  const [base, setBase] = useState(chosen);

  function undo() {
    change(rules, typed);
    setBase(base);
  }

  function pick(preset: PresetChoice) {
    if (preset === chosen) return;
    const { next, dropped } = withPreset(preview, played, preset, base);
    const bringsPhases = namedListOf(preview, preset.rules.phases)?.list !== preview.lists[0];
    const list = isSurprise ? undefined : namedListOf(preview, played.phases)?.list;
    const phases = list
      ? t("chooser-dropped-list", { list: list.title })
      : t("chooser-dropped-surprise");
    const names = dropped
      .filter((option) => option !== "phases" || typed === null)
      .map((option) =>
        option === "phases"
          ? phases
          : t("chooser-dropped-rule", { rule: saySetting(preview, settingOf(rules, option)) }),
      );
    if (bringsPhases && typed !== null) names.push(t("chooser-dropped-own-phases"));
    change(next, bringsPhases ? null : typed);
    setBase(preset);
    const sentence = t("chooser-dropped", { preset: preset.title, rules: sayList(names) });
    setLoss(names.length ? { sentence, in: next, undo } : null);
  }

  const holds = !houseRulesOver(preview, played, chosen).some((option) =>
    chosen.about.includes(option),
  );
  return (
    <>
      <fieldset class="tiles presets" aria-label={t("chooser-presets")}>
        {preview.presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            aria-pressed={preset === chosen}
            onClick={() => pick(preset)}
          >
            {preset.title}
          </button>
        ))}
      </fieldset>
      <div class="preset-line small-print" aria-live="polite">
        <p>{holds ? chosen.text : t("chooser-preset-changed", { preset: chosen.title })}</p>
        {loss?.in === choice.draft.rules && (
          <p class="chooser-note">
            {loss.sentence}
            <button type="button" class="link" onClick={loss.undo}>
              {t("chooser-undo")}
            </button>
          </p>
        )}
      </div>
    </>
  );
}
