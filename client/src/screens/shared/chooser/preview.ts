import { call } from "../../../api/http";
import type { PhaseGuide, Table } from "../../../api/protocol";

export type Value = string | number | boolean;

/** Every option by its name. What the options are and mean is for the server to say. */
export type Rules = { phases: string[]; [option: string]: unknown };

export interface Setting {
  option: string;
  value: Value;
}

export interface Preset {
  name: string;
  title: string;
  text: string;
  /** The options that, if changed, would make the text untrue. */
  about: string[];
  rules: Rules;
}

export interface Option {
  option: string;
  title: string;
  default: Value;
  values: { value: Value; label: string; summary: string; text: string; clashes: Setting[] }[];
}

export interface PhaseList {
  title: string;
  /** The whole list first, then the short games. */
  games: { title: string; summary: string; phases: string[]; minutes: number }[];
}

export interface TypedLine {
  line: number;
  phase: PhaseGuide | null;
  fault: string | null;
}

export interface Preview {
  rules: Rules;
  guide: Table["guide"];
  lines: TypedLine[];
  presets: [Preset, ...Preset[]];
  house_rules: (Setting & { title: string })[];
  options: Option[];
  lists: [PhaseList, ...PhaseList[]];
  method: string;
}

/** Who is expected to play, for the lengths of games. */
export interface ExpectedPlayers {
  humans: number;
  ai: number;
}

/** The server may leave out an option that has its default. This fills it in, in every rule set. */
export async function askPreview(rules: unknown, typed: string | null, players: ExpectedPlayers) {
  const request = { rules, phase_list: typed, ...players };
  const preview = await call<Preview>("POST", "/rules/preview", request);
  for (const each of [preview, ...preview.presets]) {
    each.rules = { ...defaultsOf(preview), ...each.rules };
  }
  return preview;
}

export function defaultsOf({ options }: Preview): Record<string, Value> {
  return Object.fromEntries(options.map((each) => [each.option, each.default]));
}
