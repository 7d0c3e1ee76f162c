// Each seat's points and phases, worked out from the moves and held against the record's.
import { t } from "../text/catalogue";
import type { Hand } from "./hand";
import type { Lines } from "./record/lines";
import type { Rules } from "./rules";

interface Standing {
  done: number;
  total: number;
}

export class Sheet {
  private readonly seats: Standing[];

  constructor(
    private readonly lines: Lines,
    private readonly rules: Rules,
    seats: number,
  ) {
    this.seats = rules.headStarts(seats).map((done) => ({ done, total: 0 }));
  }

  /** Whether so many seats have done every phase that only a playoff could follow. */
  get hasEnoughFinishers(): boolean {
    const finishers = this.seats.filter(({ done }) => done === this.rules.phases);
    return finishers.length >= Math.min(this.rules.places, this.seats.length - 1);
  }

  /** A new seat, level with the furthest behind of those `playing`, in phases and in points. */
  join(playing: number[]) {
    const others = playing.map((seat) => this.of(seat));
    this.seats.push({
      done: Math.min(...others.map(({ done }) => done)),
      total: Math.max(...others.map(({ total }) => total)),
    });
  }

  /** The points are all that a record says of the cards that were never played. */
  checkScores(hand: Hand) {
    const { lines, rules } = this;
    const outLine = `out: ${hand.out ?? "nobody"}`;
    lines.expect(outLine, t("check-against-moves", { text: outLine }));
    const climbers = this.climbers(hand);
    for (const [seat, cards] of hand.held) {
      const pattern = `score ${seat}: ([^,]+), points ([0-9]+), total ([0-9]+)`;
      const [fate, points, total] = lines.match(pattern, t("check-expected-score", { seat }));
      const standing = this.of(seat);
      const due = hand.isPlayoff ? 0 : cards.reduce((sum, card) => sum + rules.cost(card), 0);
      if (Number(points) !== due) throw lines.fault(t("check-wrong-points", { points: due }));
      standing.total += due;
      if (Number(total) !== standing.total) {
        throw lines.fault(t("check-wrong-total", { total: standing.total }));
      }
      const text = this.fateOf(hand, seat, climbers.includes(seat));
      if (fate !== text) throw lines.fault(t("check-wrong-phase", { text }));
      if (climbers.includes(seat)) standing.done++;
    }
  }

  checkFinals() {
    for (const [seat, { done, total }] of this.seats.entries()) {
      const pattern = `final ${seat}: .+, phases ([0-9]+), total ${total}`;
      const [phases] = this.lines.match(pattern, t("check-expected-total", { seat, total }));
      if (Number(phases) !== done) {
        throw this.lines.fault(t("check-wrong-phase", { text: `phases ${done}` }));
      }
    }
  }

  private climbers({ isPlayoff, seats, down, out }: Hand): number[] {
    const { rules } = this;
    if (isPlayoff) return [];
    const climbers = seats.filter((seat) => down.has(seat) || rules.has("advance", "always"));
    const finishers = climbers.filter((seat) => this.of(seat).done + 1 === rules.phases);
    const isFinish = !rules.has("finish", "go-out") || finishers.some((seat) => seat === out);
    return climbers.filter((seat) => isFinish || !finishers.includes(seat));
  }

  private fateOf({ isPlayoff, chosen, down }: Hand, seat: number, climbs: boolean): string {
    const next = this.rules.has("order", "free") ? chosen.get(seat) : this.of(seat).done + 1;
    const phase = isPlayoff ? this.rules.phases : next;
    if (!phase) return "no phase";
    return `phase ${phase} ${climbs ? "done" : down.has(seat) ? "laid" : "not laid"}`;
  }

  private of(seat: number): Standing {
    return this.seats[seat] as Standing;
  }
}
