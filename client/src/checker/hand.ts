// Follows every card of one hand from its shuffle. It knows where cards go, not what is legal.
import { t } from "../text/catalogue";
import type { Lines } from "./record/lines";
import { newDeck, shuffled } from "./shuffle";

const HAND_SIZE = 10;

const CARD = "(?:[RBGY][0-9]{1,2}|W|S)";
const MOVES = [
  "choose [0-9]+",
  "draw (?:deck|discard)",
  `lay ${CARD}(?: (?:/ )?${CARD})*`,
  `hit ${CARD} [0-9]+\\.[0-9]+(?: low| high)?`,
  `discard ${CARD}(?: [0-9])?`,
].join("|");

export class Hand {
  draws = 0;
  reshuffles = 0;
  /** The cards that each seat was dealt. */
  readonly dealt = new Map<number, string[]>();
  private readonly held = new Map<number, string[]>();
  private deck: string[];
  private discards: string[] = [];
  private turns = 0;
  private hasDrawn: number | null = null;

  constructor(
    private readonly lines: Lines,
    private readonly seed: Uint8Array,
    readonly number: number,
    readonly dealer: number,
  ) {
    this.deck = newDeck(seed, number);
  }

  /** A seat that has its place gets no cards, so the record says which of `seats` are dealt in. */
  checkDeal(seats: number[], someMayBeOut: boolean) {
    const { lines } = this;
    const written = seats.flatMap((seat) => {
      if (someMayBeOut && !lines.nextStartsWith(`cards ${seat}:`)) return [];
      const [cards] = lines.match(`cards ${seat}: (.+)`, t("check-expected-cards", { seat }));
      return [{ seat, cards, position: lines.position }];
    });
    const order = leftOf(
      this.dealer,
      written.map(({ seat }) => seat),
    );
    for (const { seat, cards, position } of written) {
      const first = order.indexOf(seat) * HAND_SIZE;
      const due = this.deck.slice(first, first + HAND_SIZE);
      if (cards !== due.join(" ")) {
        const text = `cards ${seat}: ${due.join(" ")}`;
        throw lines.fault(t("check-against-shuffle", { text }), position);
      }
      this.dealt.set(seat, due);
      this.held.set(seat, [...due]);
    }
    this.deck.splice(0, order.length * HAND_SIZE);
    this.discards = this.deck.splice(0, 1);
    const turnedUp = `turned up: ${this.discards}`;
    lines.expect(turnedUp, t("check-against-shuffle", { text: turnedUp }));
  }

  /** A record does not name the cards drawn, but a wrong one shows when it is played or counted. */
  followMove() {
    const seats = [...this.held.keys()].join("");
    const [mover, move = ""] = this.lines.match(
      `([${seats}]): (${MOVES})`,
      t("check-expected-move"),
    );
    const seat = Number(mover);
    const [verb, ...words] = move.split(" ");
    if (verb === "choose") return;
    if (this.hasDrawn !== (verb === "draw" ? null : seat)) {
      throw this.lines.fault(t("check-wrong-turn"));
    }
    this.hasDrawn = verb === "discard" ? null : seat;
    if (verb === "draw") this.draw(seat, words[0] === "deck");
    else if (verb === "lay")
      for (const card of move.match(/[A-Z][0-9]*/g) ?? []) this.spend(seat, card);
    else this.spend(seat, words[0] as string);
    if (verb === "discard") {
      this.discards.push(words[0] as string);
      this.turns++;
    }
  }

  /** The points are all that a record says of the cards that were never played. */
  checkScores(pointsFor: (card: string) => number, totals: number[]) {
    const out = [...this.held].find(([, cards]) => cards.length === 0)?.[0];
    const outLine = `out: ${out ?? "nobody"}`;
    this.lines.expect(outLine, t("check-against-moves", { text: outLine }));
    for (const [seat, cards] of this.held) {
      const pattern = `score ${seat}: [^,]+, points ([0-9]+), total ([0-9]+)`;
      const [points, total] = this.lines.match(pattern, t("check-expected-score", { seat }));
      const due = cards.reduce((sum, card) => sum + pointsFor(card), 0);
      if (Number(points) !== due) {
        throw this.lines.fault(t("check-wrong-points", { points: due }));
      }
      totals[seat] = (totals[seat] ?? 0) + due;
      if (Number(total) !== totals[seat]) {
        throw this.lines.fault(t("check-wrong-total", { total: String(totals[seat]) }));
      }
    }
  }

  private draw(seat: number, fromDeck: boolean) {
    if (fromDeck && this.deck.length === 0) {
      this.deck = shuffled(this.discards.slice(0, -1), this.seed, this.number, this.turns);
      this.discards = this.discards.slice(-1);
      this.reshuffles++;
    }
    const card = fromDeck ? this.deck.shift() : this.discards.pop();
    if (!card) throw this.lines.fault(t("check-no-card"));
    this.held.get(seat)?.push(card);
    if (fromDeck) this.draws++;
  }

  private spend(seat: number, card: string) {
    const cards = this.held.get(seat) ?? [];
    if (!cards.includes(card)) throw this.lines.fault(t("check-card-not-held", { card }));
    cards.splice(cards.indexOf(card), 1);
  }
}

/** These seats in the order of the deal: the one left of the dealer first. */
export function leftOf(dealer: number, seats: number[]): number[] {
  return [...seats.filter((seat) => seat > dealer), ...seats.filter((seat) => seat <= dealer)];
}
