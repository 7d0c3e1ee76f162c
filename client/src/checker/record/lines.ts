// The lines of a record and their check values, as in docs/records.md.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { t } from "../../text/catalogue";
import { causeOfDamage } from "./damage";
import { decoded } from "./decoding";
import { type Guess, guessesAt, hasCheckValue, MARGIN, secretAt, wrapped } from "./mail";

export const LARGEST_RECORD = 16_000_000;
const LATEST_VERSION = 2;
const TITLE = "Ten Steps record, version ";

// What could break a line or reorder it.
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/u;
const MARGIN_HERE = new RegExp(MARGIN, "y");
const VERSIONED = `${wrapped(TITLE)}([1-9][0-9]{0,8})`;
// A greeting may mention the title, so it counts only on a line of its own, or before the table.
const TITLED = new RegExp(
  `^[ \\t\\xa0>|]*${VERSIONED}[^\\S\\n]*$|${VERSIONED}(?=${MARGIN}${wrapped("table:")})`,
  "gm",
);
const ONE_MORE_LINE = /^[^\n]* {2}#[0-9a-f]{4}[^\S\n]*(\n|$)/;
const CHECKED = /#[0-9a-f]{4}[^\S\n]*$/m;

/** A file that is not a whole and unaltered record. `line` counts as an editor does. */
export class BadRecord extends Error {
  constructor(
    cause: string,
    readonly line: number | null = null,
  ) {
    super(cause);
  }
}

/**
 * The lines of the record in a file, each without its check value, and only if that is right.
 * What comes before the title or after the end, such as a greeting or a fence, is passed over.
 */
export class Lines {
  private readonly text: string;
  private readonly encodingIsGuessed: boolean;
  private readonly chain = sha256.create();
  /** Where the line that was last taken starts, and ends. */
  position = 0;
  private end = 0;
  private next: [string, number] | null = null;
  private readonly version: number;

  constructor(file: Uint8Array) {
    if (file.length > LARGEST_RECORD) {
      throw new BadRecord(t("check-too-large", { bytes: LARGEST_RECORD }));
    }
    ({ text: this.text, isGuessed: this.encodingIsGuessed } = decoded(file));
    this.version = this.readTitle();
  }

  fault(cause: string, position = this.position): BadRecord {
    return new BadRecord(cause, this.text.slice(0, position).split("\n").length);
  }

  requireVersion2(what: "rule" | "seats" | "stop" | "latecomer" | "matched") {
    if (this.version < 2) throw this.fault(t("check-not-in-version-1", { what }));
  }

  nextStartsWith(start: string): boolean {
    return this.peek()[0].startsWith(start);
  }

  take(): string {
    const [line, end] = this.peek();
    [this.position, this.end, this.next] = [this.nextStart(), end, null];
    this.chain.update(utf8ToBytes(`${line}\n`));
    return line;
  }

  /** The groups of the next line, which must match the whole pattern, or `otherwise` is its fault. */
  match(pattern: string, otherwise: string): string[] {
    const found = new RegExp(`^(?:${pattern})$`).exec(this.take());
    if (!found) throw this.fault(otherwise);
    return found.slice(1);
  }

  expect(line: string, otherwise: string) {
    if (this.take() !== line) throw this.fault(otherwise);
  }

  /** Refuses what a person might take for part of the record that was checked. */
  close() {
    const second = this.titleFrom(this.end);
    if (second) throw this.fault(t("check-second-record"), second.index);
    if (ONE_MORE_LINE.test(this.text.slice(this.nextStart()))) {
      throw this.fault(t("check-added-after"), this.nextStart());
    }
  }

  private titleFrom(start: number): RegExpExecArray | null {
    TITLED.lastIndex = start;
    return TITLED.exec(this.text);
  }

  private nextStart(): number {
    MARGIN_HERE.lastIndex = this.end;
    MARGIN_HERE.test(this.text);
    return MARGIN_HERE.lastIndex;
  }

  private peek(): [string, number] {
    this.next ??= this.lineAt(this.nextStart());
    return this.next;
  }

  private readonly fits = (text: string, check: string): boolean => {
    const longer = this.chain.clone().update(utf8ToBytes(`${text}\n`));
    return bytesToHex(longer.digest()).startsWith(check);
  };

  /** The line as it was written, and where it ends. */
  private lineAt(start: number): [string, number] {
    if (start === this.text.length) throw this.fault(t("check-cut-after"));
    const secret = secretAt(this.text, start);
    if (secret) return [`secret: ${secret[0]}`, secret[1]];
    const refused: Guess[] = [];
    for (const guess of guessesAt(this.text, start)) {
      const { text, check, end } = guess;
      if (!CONTROLS.test(text) && this.fits(text, check)) return [text, end];
      refused.push(guess);
    }
    if (!hasCheckValue(this.text, start)) {
      throw this.fault(t("check-cut-within"), start);
    }
    throw this.fault(causeOfDamage(refused, this.fits, this.encodingIsGuessed), start);
  }

  private readTitle(): number {
    if (!this.text.trim()) {
      throw this.fault(t("check-empty"));
    }
    let found = this.titleFrom(0);
    if (!found) throw this.fault(t("check-not-a-record", { title: `${TITLE}1` }));
    for (;;) {
      const end = found.index + found[0].length;
      const later = this.titleFrom(end);
      if (!later || !isGreeting(this.text.slice(end, later.index))) break;
      found = later;
    }
    [this.position, this.end] = [found.index, found.index + found[0].length];
    const above = this.text.slice(0, this.position).trimEnd();
    const lastAbove = above.lastIndexOf("\n") + 1;
    if (ONE_MORE_LINE.test(above.slice(lastAbove))) {
      throw this.fault(t("check-added-before"), lastAbove);
    }
    const version = Number(found[1] ?? found[2]);
    if (version > LATEST_VERSION) {
      throw this.fault(t("check-newer", { version: String(version), newest: LATEST_VERSION }));
    }
    this.chain.update(utf8ToBytes(`${TITLE}${version}\n`));
    return version;
  }
}

/** If so, the first title is only the heading of a letter. */
function isGreeting(betweenTitles: string): boolean {
  return betweenTitles.split("\n", 3).length > 2 && !CHECKED.test(betweenTitles);
}
