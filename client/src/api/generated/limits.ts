// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
export const MOST_PHASES = 20;
export const LEVELS = ["easy", "normal", "expert"] as const;
export const LONGEST_NAME = 32;
export const SHORTEST_PASSWORD = 8;
export const LONGEST_PHASE_LIST = 2000;
export const FEWEST_STAKED_HANDS = 3;
export const HIGHEST_STAKE = 100;
export const PUBLIC_CLOCK = 45;
export const SHORTEST_SLOW_CLOCK = 3600;
export const TOP_UP_TO = 100;
export const PATIENCE_SECONDS = 120;
export const ABANDONED_AFTER_SECONDS = 604800;
export const NONCE_BYTES = 16;
export const STANDARD_PHASES = ["set 3 + set 3", "set 3 + run 4", "set 4 + run 4", "run 7", "run 8", "run 9", "set 4 + set 4", "colour 7", "set 5 + set 2", "set 5 + set 3"] as const;
export const BREAKS = [{"minutes": 5, "phases": [3, 3, 4, 4, 4, 4, 4]}, {"minutes": 10, "phases": [5, 6, 6, 6, 6, 6, 6]}, {"minutes": 20, "phases": [9, 10, 9, 9, 9, 9, 8]}] as const;
