import { call } from "../../../api/http";
import type { PhaseGuide, Table } from "../../../api/protocol";

export type Value = string | number;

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
  values: { value: Value; label: string; text: string; clashes: Setting[] }[];
}

export interface PhaseList {
  title: string;
  /** The whole list first, then the short games. */
  games: { title: string; phases: string[]; minutes: number }[];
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

export function askPreview(rules: unknown, typed: string | null, players: ExpectedPlayers) {
  return call<Preview>("POST", "/rules/preview", { rules, phase_list: typed, ...players });
}
