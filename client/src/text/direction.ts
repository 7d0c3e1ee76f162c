// Keeps players' words in a right-to-left script from reordering the text around them.
// src/tensteps/text/direction.py does the same for the server.

const LINE = /.+/g; // A line break ends an isolate.
const ISOLATE = /\u2068[^\u2066-\u2069]*\u2069/g;
const CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The blocks that Unicode keeps for those scripts, the right-to-left mark, and the controls. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Puts such words between U+2068 and U+2069, less any control by which they could get out.
 * Other text stays as it is, and so does a sentence whose names are isolated already.
 */
export function isolated(text: string): string {
  if (!REORDERS.test(text)) return text;
  return text.replace(LINE, (line) =>
    REORDERS.test(line.replace(ISOLATE, "")) ? `\u2068${line.replace(CONTROLS, "")}\u2069` : line,
  );
}

/**
 * For text that leaves the page, as a tab's title does. Other programs lay a line out by its first
 * letter, even an isolated one, so a line that begins with such a name gets a left-to-right mark.
 */
export function leftToRight(text: string): string {
  return text.replace(/^(?=[^\p{L}\n]*\u2068)/gmu, "\u200e");
}
