// What the lines of a record may have been before mail wrapped, quoted and respaced them.
// These are only guesses: a line's check value picks the right one, or refuses them all.
// src/tensteps/game/records/mail.py makes the same guesses for `tensteps replay`.

const LONGEST_LINE = 2000;
const MOST_GUESSES = 1024;
// More than a real line can have. They bound the work that a made-up one can cause.
const MOST_GAPS = 40;
const MOST_CHECKS = 7;
// Guesses that a name imitates the start of the next line. Few, since each could fit by chance.
const MOST_UNLIKELY = 32;

/** How the lines that end in a name begin. */
export const NAMED_LINES = ["seat ", "join ", "takeover "];

// A name may end in U+FEFF, which `\s` would take for a space.
const SPACES = "\\t-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const SPACE = `[${SPACES}]`;
export const MARGIN = `[${SPACES}>|]*`;
const BREAK = `(?:[^\\S\\n]*\\n${MARGIN})?`;

/** A pattern for these words, even if a line break has fallen inside one. */
export function wrapped(words: string): string {
  return words
    .split(" ")
    .map((word) => [...word].join(BREAK))
    .join(`\\s${MARGIN}`);
}

const CHECK = new RegExp(`#(?:${BREAK}[0-9a-f]){4}(?![0-9A-Za-z])`, "g");
const SECRET = new RegExp(`^${wrapped("secret: ")}((?:${BREAK}[0-9a-f]){64})`);
const WHOLE_LINE = /^([^\n]*)#([0-9a-f]{4})[^\S\n]*(?=\n|$)/;
const NAMED = new RegExp(`^(?:${NAMED_LINES.map(wrapped).join("|")})`);
const AFTER_NAME = new RegExp(`^${MARGIN}(?:seat|nonce|hand|join|takeover|stop|result:|[0-9]:)\\s`);
const GAP = new RegExp(`(${SPACE}*\\n${MARGIN}|${SPACE}+)`);
const LAST_SPACES = new RegExp(`${SPACE}+$`);

export interface Guess {
  text: string;
  check: string;
  end: number;
}

/** The secret's digits and where they end, if its line starts here. It has no check value. */
export function secretAt(text: string, start: number): [string, number] | null {
  const [all, secret] = SECRET.exec(text.slice(start, start + LONGEST_LINE)) ?? [];
  return all && secret ? [digits(secret), start + all.length] : null;
}

export function hasCheckValue(text: string, start: number): boolean {
  return text.slice(start).search(CHECK) >= 0;
}

/** What the line that starts here may have been, likeliest first. */
export function* guessesAt(text: string, start: number): Generator<Guess> {
  const ahead = text.slice(start, start + LONGEST_LINE);
  const [whole, line = "", check = ""] = WHOLE_LINE.exec(ahead) ?? [];
  if (whole) yield { text: trimmed(line), check, end: start + whole.length };
  const hasName = NAMED.test(ahead);
  let most = Infinity;
  for (const { 0: mark, index } of [...ahead.matchAll(CHECK)].slice(0, MOST_CHECKS)) {
    const end = index + mark.length;
    for (const spelling of [...spellings(trimmed(ahead.slice(0, index)), hasName)].slice(0, most)) {
      yield { text: spelling, check: digits(mark), end: start + end };
    }
    // Only a name can hold something that looks like a check value.
    if (!hasName) return;
    if (AFTER_NAME.test(ahead.slice(end))) most = MOST_UNLIKELY;
  }
}

/** Texts made of one of each of the choices. Those with the most first choices come first. */
export function combinations(choices: string[][]): string[] {
  let texts = [{ others: 0, text: "" }];
  for (const choice of choices) {
    const longer = texts.flatMap(({ others, text }) =>
      choice.map((each, at) => ({ others: others + Math.min(at, 1), text: text + each })),
    );
    texts = longer.sort((a, b) => a.others - b.others).slice(0, MOST_GUESSES);
  }
  return texts.map(({ text }) => text);
}

export function trimmed(text: string): string {
  return text.replace(LAST_SPACES, "");
}

function spellings(mailed: string, hasName: boolean): Set<string> {
  const fill = hasName ? gapInName : plainGap;
  const parts = mailed.split(GAP);
  if (parts.length > 2 * MOST_GAPS + 1) return new Set();
  const texts = combinations(parts.map((part, at) => (at % 2 ? fill(part) : [part])));
  return new Set((hasName ? texts.flatMap(accentForms) : texts).map(trimmed));
}

function plainGap(gap: string): string[] {
  return gap.includes("\n") ? [" ", ""] : [" "];
}

/** A name may have spaces of any kind and number, and its own `>` just after a line break. */
function gapInName(gap: string): string[] {
  const [before = "", ...margins] = gap.split("\n");
  const ends = margins
    .slice(0, 2)
    .flatMap((margin) => Array.from({ length: 8 }, (_, at) => margin.slice(-1 - at)));
  const kept = [before, ...ends.flatMap((end) => [` ${end}`, before + end])];
  const dropped = (margins.length ? [2, 3, 4, 5] : [2]).map((count) => " ".repeat(count));
  return [...new Set([...plainGap(gap), ...kept, before.replaceAll("\xa0", " "), ...dropped])];
}

function accentForms(text: string): string[] {
  return [text, text.normalize("NFC"), text.normalize("NFD")];
}

function digits(mailed: string): string {
  return mailed.replace(/[^0-9a-f]/g, "");
}
