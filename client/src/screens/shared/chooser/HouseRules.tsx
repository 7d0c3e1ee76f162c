import type { OptionChoice, PresetChoice } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Fold, Select, SettingRow, Switch } from "../../../ui/controls/settings";
import { clashesWithHeadStart } from "./headStart";
import type { Setting, Value } from "./preview";
import { clashWith, differences, offeredValue, saySetting, settingOf } from "./rules";
import type { RuleChoice } from "./useRuleChoice";

const isLength = ({ option }: OptionChoice) => option === "hands";

/** The number of hands, the rules that players ask for by name, and then every other option. */
export function HouseRules({ choice, preset }: { choice: RuleChoice; preset: PresetChoice }) {
  const { preview, rules, headStart, change } = choice;
  const { house_rules: named, options, presets } = preview;
  const set = (option: string, value: unknown) => change({ ...rules, [option]: value });

  function obstacle(setting: Setting): string | undefined {
    const isOn = rules[setting.option] === setting.value;
    if (!isOn && headStart.some(Boolean) && clashesWithHeadStart(setting))
      return t("chooser-clash-head-start");
    const clash = clashWith(preview, rules, setting);
    return clash && t("chooser-clash", { rule: saySetting(preview, clash) });
  }

  function optionRow({ option, title, values }: OptionChoice) {
    const value = rules[option] as Value;
    const others = values.filter((each) => each.value !== value);
    const obstacles = others.map((other) => obstacle({ option, value: other.value }));
    const stuck = obstacles.every(Boolean);
    const captions = values.map(({ value, label }): [Value, string] => [value, label]);
    // A link may bring a value that is playable but not on offer.
    if (others.length === values.length) captions.push([value, `${value}`]);
    const note = stuck ? obstacles[0] : offeredValue(preview, { option, value })?.text;
    return (
      <SettingRow key={option} title={title} note={note}>
        {(names) => (
          <Select
            {...names}
            value={value}
            options={captions}
            disabled={stuck}
            onChange={(next) => set(option, next)}
          />
        )}
      </SettingRow>
    );
  }

  const changes = differences(rules, preset)
    .filter((option) => option !== "phases")
    .map((option) => saySetting(preview, settingOf(rules, option)));
  const switched = ({ option, values }: OptionChoice) =>
    values.length === 2 && named.some((rule) => rule.option === option);
  return (
    <Fold
      title={t("chooser-house-rules")}
      summary={sayNotes(changes) || t("chooser-no-house-rules")}
    >
      {options.filter(isLength).map(optionRow)}
      {named.map((rule) => (
        <Switch
          key={`${rule.option}=${rule.value}`}
          title={rule.title}
          note={obstacle(rule) ?? offeredValue(preview, rule)?.text}
          on={rules[rule.option] === rule.value}
          disabled={Boolean(obstacle(rule))}
          onChange={(on) => set(rule.option, on ? rule.value : presets[0].rules[rule.option])}
        />
      ))}
      {options.filter((option) => !switched(option) && !isLength(option)).map(optionRow)}
      {changes.length > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => change({ ...preset.rules, phases: rules.phases })}
        >
          {t("chooser-clear")}
        </button>
      )}
    </Fold>
  );
}
