// The lines that say who has a seat: at the start, by joining, or by taking it over.
import { t } from "../text/catalogue";
import type { Lines } from "./record/lines";

// These belong to the record's format, and are not taken from the server that is being checked.
const FEWEST_SEATS = 2;
const SEATS_OF_VERSION_1 = 6;
const MOST_SEATS = 8;
const MATCHED_SEATS = 2;

export interface Entrant {
  name: string;
  nonce: string | null;
}

/** Who has each seat, as far as the record has been read. */
export class Holders {
  /** The first holder of each seat. */
  readonly first: Entrant[] = [];
  readonly latecomers: string[] = [];
  /** `keeps` is whether that is a person who never left. */
  private readonly now: { name: string; keeps: boolean }[] = [];

  constructor(
    private readonly lines: Lines,
    private readonly isMatched: boolean,
  ) {
    while (this.now.length < FEWEST_SEATS || lines.nextStartsWith("seat ")) this.readStarter();
  }

  get names(): string[] {
    return this.now.map(({ name }) => name);
  }

  /** Returns the new seat. */
  join(inHand: boolean): number {
    const { seat, name, keeps } = this.readLatecomer("join");
    if (inHand) throw this.lines.fault(t("check-join-in-hand"));
    this.requireRoom();
    if (seat !== this.now.length) {
      throw this.lines.fault(t("check-join-wrong-seat", { seat: this.now.length }));
    }
    this.first.push({ name, nonce: null });
    this.now.push({ name, keeps });
    return seat;
  }

  /** Returns the seat that was taken over. */
  takeOver(inPlay: number[]): number {
    const { seat, name, keeps } = this.readLatecomer("takeover");
    if (!inPlay.includes(seat)) throw this.lines.fault(t("check-takeover-not-in-play", { seat }));
    if (this.now[seat]?.keeps) throw this.lines.fault(t("check-takeover-of-person", { seat }));
    this.now[seat] = { name, keeps };
    return seat;
  }

  private readStarter() {
    const { lines } = this;
    const seat = this.now.length;
    const pattern = `seat ${seat} \\((\\w+)(, left)?\\): (.+)`;
    const [kind, left, name = ""] = lines.match(pattern, t("check-expected-seat", { seat }));
    if (seat >= SEATS_OF_VERSION_1) lines.requireVersion2("seats");
    this.requireRoom();
    const [nonce = null] = lines.nextStartsWith("nonce ")
      ? lines.match(`nonce ${seat}: ([0-9a-f]{32})`, t("check-expected-nonce", { seat }))
      : [];
    if (nonce && this.isMatched) throw lines.fault(t("check-matched-nonce"));
    if (nonce && kind !== "human") throw lines.fault(t("check-ai-nonce"));
    this.first.push({ name, nonce });
    this.now.push({ name, keeps: kind === "human" && !left });
  }

  private readLatecomer(word: string) {
    const { lines } = this;
    const pattern = `${word} ([0-9]) \\(human(, left)?\\): (.+)`;
    const [seat, left, name = ""] = lines.match(pattern, t("check-expected-latecomer"));
    lines.requireVersion2("latecomer");
    if (lines.nextStartsWith("nonce ")) {
      lines.take();
      throw lines.fault(t("check-latecomer-nonce"));
    }
    this.latecomers.push(name);
    return { seat: Number(seat), name, keeps: !left };
  }

  private requireRoom() {
    if (this.isMatched && this.now.length === MATCHED_SEATS) {
      throw this.lines.fault(t("check-matched-seats", { most: MATCHED_SEATS }));
    }
    if (this.now.length === MOST_SEATS) {
      throw this.lines.fault(t("check-too-many-seats", { most: MOST_SEATS }));
    }
  }
}
