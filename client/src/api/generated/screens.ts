// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.

export const SCREEN_PATHS = {
  "home": "/",
  "learn": "/learn",
  "daily": "/daily",
  "challenges": "/challenges",
  "new": "/new",
  "lobby": "/lobby",
  "profile": "/me",
  "table": "/t/{code}",
  "replay": "/t/{code}/games/{game}",
  "review": "/t/{code}/games/{game}/review",
  "tv": "/t/{code}/tv",
  "newClub": "/c",
  "club": "/c/{code}",
  "newPad": "/pad",
  "pad": "/pad/{code}",
  "padTv": "/pad/{code}/tv",
  "pair": "/pair",
} as const;
