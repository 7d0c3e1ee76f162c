// Why a line fails its check value. src/tensteps/game/records/damage.py says the same.
import { t } from "../../text/catalogue";
import { combinations, type Guess, NAMED_LINES, trimmed } from "./mail";

const STYLES = [
  ["'", "’", "‘"],
  ['"', "“", "”"],
  ["--", "-", "–", "—"],
  ["...", "…"],
];
const STYLED = /(--|\.\.\.|['’‘"“”–—…-])/;
// What stands for a lost letter; UTF-8 that was read as a Western encoding; an HTML entity.
const GARBLED = /[?\ufffd\p{Cc}]|[Â-ô√][\x80-¿Œ-ƒˆ˜–-™]|&#?\w+;|:$/u;
const GARBLED_SPACES = /[?\ufffdÂ ]+/g;
// Soft hyphens, zero-width spaces and marks of direction.
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060\ufeff]/g;
const QUOTED_PRINTABLE = /=(?:[0-9A-F]{2}| |$)/;
const GUESSES_TRIED = 16;
// No line is written longer.
const LONGEST_TRIED = 100;

/** `fits` tells whether a text has a check value, which can prove what was done to it. */
export function causeOfDamage(
  guesses: Guess[],
  fits: (text: string, check: string) => boolean,
  encodingIsGuessed: boolean,
): string {
  const tried = guesses.slice(0, GUESSES_TRIED).filter(({ text }) => text.length <= LONGEST_TRIED);
  const line = guesses[0]?.text ?? "";
  const hasName = NAMED_LINES.some((start) => line.startsWith(start));
  if (tried.some(({ text, check }) => restyled(text).some((each) => fits(each, check)))) {
    return t("check-damage-restyled");
  }
  if (QUOTED_PRINTABLE.test(line) && (!hasName || /=[89A-F].=/.test(line))) {
    return t("check-damage-raw-mail");
  }
  if (
    (line.search(INVISIBLE) >= 0 && !hasName) ||
    tried.some(({ text, check }) => fits(text.replace(INVISIBLE, "").trim(), check))
  ) {
    return t("check-damage-invisible");
  }
  const lostLetters = GARBLED.test(line) || (encodingIsGuessed && /\P{ASCII}/u.test(line));
  if (
    (hasName && lostLetters) ||
    tried.some(({ text, check }) => fits(trimmed(text.replace(GARBLED_SPACES, " ")), check))
  ) {
    return t("check-damage-encoding");
  }
  return t(hasName ? "check-damage-altered-name" : "check-damage-altered");
}

function restyled(text: string): string[] {
  const parts = text.split(STYLED);
  return combinations(parts.map((part) => STYLES.find((style) => style.includes(part)) ?? [part]));
}
