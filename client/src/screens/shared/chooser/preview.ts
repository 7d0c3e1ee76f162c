import type {
  ListChoice,
  PresetChoice,
  RulesPreview,
  ValueChoice,
} from "../../../api/generated/protocol";
import { call } from "../../../api/http";

export type Value = ValueChoice["value"];

/** An option with one of its values. */
export interface Setting {
  option: string;
  value: Value;
}

/** The first preset and the first list are the standard ones. A list's first game is all of it. */
export interface Preview extends RulesPreview {
  presets: [PresetChoice, ...PresetChoice[]];
  lists: [ListChoice, ...ListChoice[]];
}

/** Who is expected to play, for the lengths of games. */
export interface ExpectedPlayers {
  humans: number;
  ai: number;
}

/** The server may leave out an option that has its default. This fills it in, in every rule set. */
export async function askPreview(rules: unknown, typed: string | null, players: ExpectedPlayers) {
  const request = { rules, phase_list: typed, ...players };
  const preview = (await call("POST /rules/preview", request)) as Preview;
  for (const each of [preview, ...preview.presets]) {
    each.rules = { ...defaultsOf(preview), ...each.rules };
  }
  return preview;
}

export function defaultsOf({ options }: Preview): Record<string, Value> {
  return Object.fromEntries(options.map((each) => [each.option, each.default]));
}
