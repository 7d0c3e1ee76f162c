// The rules that bear on cards, points and phases done. Other options, known or not, are passed over.
import { t } from "../text/catalogue";
import type { Lines } from "./record/lines";

const RULES_OF_VERSION_1 = "order points skip hit hit_from finish winner places tie".split(" ");
const NUMBERS = /^\[[0-9]{1,2}(, [0-9]{1,2})*\]$/;

export class Rules {
  readonly phases: number = 0;
  private readonly given = new Map<string, { value: string; position: number }>();

  constructor(private readonly lines: Lines) {
    do {
      lines.match("phase [0-9]+: .+", t("check-expected-phase"));
      this.phases++;
    } while (lines.nextStartsWith("phase "));
    while (lines.nextStartsWith("rule ")) {
      const [option = "", value = ""] = lines.match("rule (\\w+): (.+)", t("check-expected-rule"));
      if (this.given.has(option)) throw lines.fault(t("check-rule-repeated"));
      if (option === "head_start" && !NUMBERS.test(value)) {
        throw lines.fault(t("check-expected-head-start"));
      }
      if (!RULES_OF_VERSION_1.includes(option)) lines.requireVersion2("rule");
      this.given.set(option, { value, position: lines.position });
    }
  }

  has(option: string, value: string): boolean {
    return this.given.get(option)?.value === value;
  }

  /** How many seats must finish for the game to end. */
  get places(): number {
    return Number(this.given.get("places")?.value) || 1;
  }

  /** Not counting a playoff. */
  get mostHands(): number {
    return Number(this.given.get("hands")?.value) || Infinity;
  }

  cost(card: string): number {
    if (card === "W") return 25;
    if (card === "S") return 15;
    const number = Number(card.slice(1));
    if (this.has("points", "face")) return number;
    return number < 10 ? 5 : 10;
  }

  /** The phases that each of the starting seats begins with. */
  headStarts(seats: number): number[] {
    const rule = this.given.get("head_start");
    const starts = rule?.value.match(/[0-9]+/g)?.map(Number) ?? [];
    if (starts.some(Boolean) && starts.length > seats) {
      throw this.lines.fault(t("check-head-start-no-seat", { seat: seats }), rule?.position);
    }
    return Array.from({ length: seats }, (_, seat) => starts[seat] ?? 0);
  }
}
