// From the first deal to the result: who deals, who is dealt in, and what comes between the moves.
import { t } from "../text/catalogue";
import { Hand, leftOf } from "./hand";
import type { Holders } from "./holders";
import type { Lines } from "./record/lines";
import type { Rules } from "./rules";
import { Sheet } from "./sheet";
import { type Dealing, firstDealer } from "./shuffle";

/** A seat that a line names, and where that line is. */
type Mention = { seat: number; position: number };

export class Hands {
  readonly all: Hand[] = [];
  private readonly sheet: Sheet;
  private inHand = false;
  private isStopped = false;
  private takenOverSinceHand: Mention[] = [];

  constructor(
    private readonly lines: Lines,
    private readonly dealing: Dealing,
    private readonly rules: Rules,
    private readonly holders: Holders,
  ) {
    this.sheet = new Sheet(lines, rules, holders.first.length);
    do this.follow(this.deal());
    while (!lines.nextStartsWith("result:"));
    this.checkResult();
  }

  /** Whether no hand may follow, but for a playoff. */
  private get isOver(): boolean {
    const last = this.all.at(-1);
    if (!last || this.inHand) return false;
    const wasLast = this.isStopped || last.isPlayoff || last.number >= this.rules.mostHands;
    return wasLast || this.sheet.hasEnoughFinishers;
  }

  private deal(): Hand {
    const { lines, rules, holders } = this;
    const last = this.all.at(-1);
    const number = this.all.length + 1;
    if (this.isStopped || last?.isPlayoff) {
      lines.take();
      throw lines.fault(t("check-expected-result"));
    }
    const before = last?.seats ?? [...holders.first.keys()];
    const joins: Mention[] = [];
    while (last && lines.nextStartsWith("join ")) {
      joins.push({ seat: holders.join(false), position: lines.position });
    }
    const joined = joins.map(({ seat }) => seat);
    const [named] = last
      ? lines.match("([0-9]): deal", t("check-expected-deal"))
      : [firstDealer(this.dealing.seed, before.length)];
    const [dealer, dealLine] = [Number(named), lines.position];
    const playoffHeading = `hand ${number} (playoff): dealer ${dealer}`;
    const isPlayoff = this.isOver && lines.nextStartsWith(playoffHeading);
    if (isPlayoff && joins[0]) throw lines.fault(t("check-in-playoff"), joins[0].position);
    if (!isPlayoff && this.isOver) {
      throw lines.fault(t("check-expected-result"), joins[0]?.position ?? dealLine);
    }
    const heading = isPlayoff ? playoffHeading : `hand ${number}: dealer ${dealer}`;
    lines.expect(heading, t("check-against-shuffle", { text: heading }));
    const { position } = lines;
    const hand = new Hand(lines, this.dealing, rules, number, dealer, isPlayoff, holders.names);
    const mayBeOut = last && (isPlayoff || rules.places > 1) ? before : [];
    hand.checkDeal([...before, ...joined], mayBeOut);

    // Only the deal shows who was still playing before it.
    const playing = hand.seats.filter((seat) => !joined.includes(seat));
    if (last && dealer !== leftOf(last.dealer, playing)[0]) {
      throw lines.fault(t("check-wrong-dealer"), position);
    }
    this.checkTakenOverSinceHand(playing);
    for (const _ of joined) this.sheet.join(playing);
    this.all.push(hand);
    this.inHand = true;
    return hand;
  }

  /** Up to the next deal, or to the result. */
  private follow(hand: Hand) {
    const { lines, holders } = this;
    for (;;) {
      if (this.inHand && hand.out !== null) this.score(hand);
      else if (lines.nextStartsWith("result:")) return;
      else if (lines.nextStartsWith("takeover ")) this.takeOver(hand);
      else if (lines.nextStartsWith("stop")) this.stop(hand);
      else if (!this.inHand) return;
      else if (lines.nextStartsWith("join ")) holders.join(true);
      else if (lines.nextStartsWith("out:")) this.score(hand);
      else hand.followMove();
    }
  }

  private score(hand: Hand) {
    this.sheet.checkScores(hand);
    this.inHand = false;
  }

  private takeOver(hand: Hand) {
    const seat = this.holders.takeOver(this.isStopped && !this.inHand ? [] : hand.seats);
    if (!this.inHand) this.takenOverSinceHand.push({ seat, position: this.lines.position });
  }

  private stop({ isPlayoff, seats }: Hand) {
    const { lines } = this;
    lines.expect("stop", t("check-expected-stop"));
    lines.requireVersion2("stop");
    if (this.isStopped) throw lines.fault(t("check-stopped-already"));
    if (isPlayoff) throw lines.fault(t("check-in-playoff"));
    if (this.isOver) throw lines.fault(t("check-stop-too-late"));
    this.checkTakenOverSinceHand(seats);
    this.isStopped = true;
  }

  private checkTakenOverSinceHand(playing: number[]) {
    for (const { seat, position } of this.takenOverSinceHand.splice(0)) {
      if (playing.includes(seat)) continue;
      throw this.lines.fault(t("check-takeover-not-in-play", { seat }), position);
    }
  }

  private checkResult() {
    const [result] = this.lines.match("result: (.+)", t("check-expected-result"));
    if (result === "finished") {
      this.checkTakenOverSinceHand([]);
      if (!this.isOver) throw this.lines.fault(t("check-not-over"));
    }
    this.sheet.checkFinals();
  }
}
