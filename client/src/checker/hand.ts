// Follows every card of one hand from its shuffle. It knows where cards go, not what is legal.
import { t } from "../text/catalogue";
import type { Lines } from "./record/lines";
import type { Rules } from "./rules";
import { type Dealing, newDeck, shuffled, takeFrom } from "./shuffle";

const HAND_SIZE = 10;

const CARD = "(?:[RBGY][0-9]{1,2}|W|S)";
const MOVES = [
  "choose [0-9]+",
  "draw (?:deck|discard)",
  `lay ${CARD}(?: (?:/ )?${CARD})*`,
  `hit ${CARD} [0-9]+\\.[0-9]+(?: low| high)?`,
  `swap [RBGY][0-9]{1,2} [0-9]+\\.[0-9]+`,
  `discard ${CARD}(?: [0-9])?`,
  "stop|join",
].join("|");

export class Hand {
  draws = 0;
  reshuffles = 0;
  /** The cards that each seat was dealt. */
  readonly dealt = new Map<number, string[]>();
  readonly held = new Map<number, string[]>();
  /** The seats that have laid. */
  readonly down = new Set<number>();
  /** Each seat's phase, where seats choose. */
  readonly chosen = new Map<number, number>();
  /** For each wild that lies in a group, the seat whose group that is. */
  private readonly laidWilds: number[] = [];
  private deck: string[];
  private discards: string[] = [];
  private turns = 0;
  private hasDrawn: number | null = null;

  constructor(
    private readonly lines: Lines,
    private readonly dealing: Dealing,
    private readonly rules: Rules,
    readonly number: number,
    readonly dealer: number,
    readonly isPlayoff: boolean,
    /** Of those who had the seats at the deal. */
    readonly names: string[],
  ) {
    this.deck = newDeck(dealing.seed, number);
  }

  get seats(): number[] {
    return [...this.dealt.keys()];
  }

  /** The seat that has no cards left. */
  get out(): number | null {
    return [...this.held].find(([, cards]) => cards.length === 0)?.[0] ?? null;
  }

  /** A seat that has its place gets no cards, so the record says which of `mayBeOut` are dealt in. */
  checkDeal(seats: number[], mayBeOut: number[]) {
    const { lines } = this;
    const written = seats.flatMap((seat) => {
      if (mayBeOut.includes(seat) && !lines.nextStartsWith(`cards ${seat}:`)) return [];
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
    const [mover, move = ""] = this.lines.match(
      `([${this.seats.join("")}]): (${MOVES})`,
      t("check-expected-move"),
    );
    const seat = Number(mover);
    const [verb, ...words] = move.split(" ");
    if (verb === "stop" || verb === "join") {
      throw this.lines.fault(t("check-not-a-seats-move", { text: verb }));
    }
    if (verb === "choose") {
      this.chosen.set(seat, Number(words[0]));
      return;
    }
    if (this.hasDrawn !== (verb === "draw" ? null : seat)) {
      throw this.lines.fault(t("check-wrong-turn"));
    }
    this.hasDrawn = verb === "discard" ? null : seat;
    const [card = "", group = ""] = words;
    const owner = Number(group.split(".")[0]);
    if (verb === "draw") this.draw(seat, words[0] === "deck");
    else if (verb === "hit") this.place(seat, card, owner);
    else if (verb === "swap") this.swap(seat, card, owner);
    else if (verb === "lay") {
      this.down.add(seat);
      for (const laid of words) if (laid !== "/") this.place(seat, laid, seat);
    } else {
      this.spend(seat, card);
      this.discards.push(card);
      this.turns++;
    }
  }

  private draw(seat: number, fromDeck: boolean) {
    if (fromDeck && this.deck.length === 0) {
      this.deck = shuffled(this.discards.slice(0, -1), this.dealing.seed, this.number, this.turns);
      this.discards = this.discards.slice(-1);
      this.reshuffles++;
    }
    const card = fromDeck ? takeFrom(this.deck, seat, this.dealing) : this.discards.pop();
    if (!card) throw this.lines.fault(t("check-no-card"));
    this.held.get(seat)?.push(card);
    if (fromDeck) this.draws++;
  }

  private place(seat: number, card: string, owner: number) {
    this.spend(seat, card);
    if (card === "W") this.laidWilds.push(owner);
  }

  private swap(seat: number, card: string, owner: number) {
    if (!this.rules.has("swap", "true")) throw this.lines.fault(t("check-no-swaps"));
    this.spend(seat, card);
    if (!this.laidWilds.includes(owner)) throw this.lines.fault(t("check-no-wild-to-swap"));
    this.laidWilds.splice(this.laidWilds.indexOf(owner), 1);
    this.held.get(seat)?.push("W");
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
