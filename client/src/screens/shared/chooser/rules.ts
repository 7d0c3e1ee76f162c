// Comparing and combining rule sets, with no knowledge of what any option means.

import type { ListChoice, PresetChoice, Rules } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import type { Preview, Setting, Value } from "./preview";

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The named list that these phases come from, and which of its games they are. The part is -1 for
 * its first few phases, as a game of some length has.
 */
export function namedListOf({ lists }: Preview, phases: string[]) {
  for (const list of lists) {
    const part = list.games.findIndex((game) => same(game.phases, phases));
    if (part >= 0) return { list, part };
  }
  const opens = ({ games }: ListChoice) => same(games[0]?.phases.slice(0, phases.length), phases);
  const list = phases.length > 0 && lists.find(opens);
  return list ? { list, part: -1 } : null;
}

export function differences(rules: Rules, preset: PresetChoice): string[] {
  return Object.keys(rules).filter((option) => !same(rules[option], preset.rules[option]));
}

/** The options in which these rules differ from a preset. A short game counts as its whole list. */
export function houseRulesOver(preview: Preview, rules: Rules, preset: PresetChoice): string[] {
  const phases = namedListOf(preview, rules.phases)?.list.games[0]?.phases ?? rules.phases;
  return differences({ ...rules, phases }, preset);
}

/** The preset that these rules differ least from. */
export function nearestPreset(preview: Preview, rules: Rules): PresetChoice {
  const distance = (preset: PresetChoice) => houseRulesOver(preview, rules, preset).length;
  return preview.presets.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

/** The rules as a preset and what differs from it, which keeps a link short. */
export function asPresetAndChanges(preview: Preview, rules: Rules): object {
  const preset = nearestPreset(preview, rules);
  const changes = differences(rules, preset).map((option) => [option, rules[option]]);
  return { preset: preset.name, ...Object.fromEntries(changes) };
}

export function settingOf(rules: Rules, option: string): Setting {
  return { option, value: rules[option] as Value };
}

/** A house rule's name, or else as in "A Skip stops: the next player". */
export function saySetting(preview: Preview, setting: Setting): string {
  const { option, value } = setting;
  const named = preview.house_rules.find((rule) => rule.option === option && rule.value === value);
  const title = preview.options.find((each) => each.option === option)?.title ?? option;
  return (
    named?.title ??
    offeredValue(preview, setting)?.summary ??
    t("chooser-other-value", { option: title, value: String(value) })
  );
}

export function offeredValue({ options }: Preview, { option, value }: Setting) {
  return options.find((each) => each.option === option)?.values.find((v) => v.value === value);
}

/** What in these rules stands in the way of a setting, if anything does. */
export function clashWith(preview: Preview, rules: Rules, setting: Setting): Setting | undefined {
  return offeredValue(preview, setting)?.clashes.find(
    ({ option, value }) => rules[option] === value,
  );
}

/**
 * A preset, with the length of the game and the house rules that were on. `dropped` has the options
 * that it could not keep: it sets them itself, they clash, or they would make it another preset.
 * `base` is the preset that the host began from, which house rules may have turned into another.
 */
export function withPreset(
  preview: Preview,
  rules: Rules,
  preset: PresetChoice,
  base: PresetChoice,
) {
  const part = namedListOf(preview, rules.phases)?.part ?? 0;
  const phases =
    part < 0
      ? preset.rules.phases.slice(0, rules.phases.length)
      : namedListOf(preview, preset.rules.phases)?.list.games[part]?.phases;
  const itsOwn = differences(preview.presets[0].rules, preset);
  const bases = [base, nearestPreset(preview, rules)];
  const houseRules = [...new Set(bases.flatMap((each) => houseRulesOver(preview, rules, each)))];
  let next: Rules = { ...preset.rules, phases: phases ?? preset.rules.phases };
  for (const option of houseRules) {
    const tried = { ...next, [option]: rules[option] };
    const fits = !itsOwn.includes(option) && !clashWith(preview, next, settingOf(rules, option));
    if (fits && tried.phases.length && nearestPreset(preview, tried) === preset) next = tried;
  }
  return { next, dropped: houseRules.filter((option) => !same(next[option], rules[option])) };
}
