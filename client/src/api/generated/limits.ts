// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;
export const LEVELS = ["easy", "normal", "expert"] as const;
export const LONGEST_NAME = 32;
export const SHORTEST_PASSWORD = 8;
export const LONGEST_PHASE_LIST = 2000;
export const HIGHEST_STAKE = 100;
export const PUBLIC_CLOCK = 45;
export const TOP_UP_TO = 100;
export const PATIENCE_SECONDS = 120;
export const NONCE_BYTES = 16;
