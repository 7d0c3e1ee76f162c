// Deals a recorded game again from its secret, and throws a BadRecord where the two differ.
import { t } from "../text/catalogue";
import { Hand, leftOf } from "./hand";
import { Lines } from "./record/lines";
import { commitmentTo, firstDealer, seedFrom } from "./shuffle";

// These belong to the record's format, and are not taken from the server that is being checked.
const FEWEST_SEATS = 2;
const MOST_SEATS = 6;

export interface Entrant {
  name: string;
  nonce: string | null;
}

/** What a game's deals follow from. */
export interface Setup {
  code: string;
  game: number;
  commitment: string;
  secret: string | null;
  seats: { nonce: string | null }[];
}

export interface CheckedGame extends Setup {
  secret: string;
  ended: string;
  seats: Entrant[];
  hands: Hand[];
}

/** Only `places` and `points` bear on the cards. Other options, known or not, are passed over. */
type Rules = Map<string, string>;

export function checkGame(file: Uint8Array): CheckedGame {
  const lines = new Lines(file);
  const [code = ""] = lines.match("table: (\\S+)", t("check-expected-code"));
  const [game] = lines.match("game: ([0-9]{1,9})", t("check-expected-game"));
  const [ended = ""] = lines.match("ended: (.+)", t("check-expected-ended"));
  const [commitment = ""] = lines.match(
    "commitment: ([0-9a-f]{64})",
    t("check-expected-commitment"),
  );
  const [secret = ""] = lines.match("secret: ([0-9a-f]{64})", t("check-expected-secret"));
  if (commitmentTo(secret) !== commitment) {
    throw lines.fault(t("check-wrong-secret"));
  }
  const rules = readRules(lines);
  const seats = readEntrants(lines);
  const nonces = seats.map(({ nonce }) => nonce ?? "");
  const totals = seats.map(() => 0);
  const hands = checkHands(lines, seedFrom(secret, nonces), rules, totals);
  lines.match("result: .+", t("check-expected-result"));
  for (const [seat, total] of totals.entries()) {
    lines.match(`final ${seat}: .+, total ${total}`, t("check-expected-total", { seat, total }));
  }
  lines.match("end of record", t("check-expected-end"));
  lines.close();
  return { code, game: Number(game), ended, commitment, secret, seats, hands };
}

function readRules(lines: Lines): Rules {
  const rules: Rules = new Map();
  do lines.match("phase [0-9]+: .+", t("check-expected-phase"));
  while (lines.nextStartsWith("phase "));
  while (lines.nextStartsWith("rule ")) {
    const [option = "", value = ""] = lines.match("rule (\\w+): (.+)", t("check-expected-rule"));
    if (rules.has(option)) throw lines.fault(t("check-rule-repeated"));
    rules.set(option, value);
  }
  return rules;
}

function readEntrants(lines: Lines): Entrant[] {
  const entrants: Entrant[] = [];
  for (
    let seat = 0;
    seat < FEWEST_SEATS || (seat < MOST_SEATS && lines.nextStartsWith("seat "));
    seat++
  ) {
    const pattern = `seat ${seat} \\((\\w+)(?:, left)?\\): (.+)`;
    const [kind, name = ""] = lines.match(pattern, t("check-expected-seat", { seat }));
    const [nonce = null] = lines.nextStartsWith("nonce ")
      ? lines.match(`nonce ${seat}: ([0-9a-f]{32})`, t("check-expected-nonce", { seat }))
      : [];
    if (nonce && kind !== "human") {
      throw lines.fault(t("check-ai-nonce"));
    }
    entrants.push({ name, nonce });
  }
  return entrants;
}

/** Adds each seat's points to its total on the way. */
function checkHands(lines: Lines, seed: Uint8Array, rules: Rules, totals: number[]): Hand[] {
  const everyone = [...totals.keys()];
  const hands: Hand[] = [];
  do {
    const last = hands.at(-1);
    const number = hands.length + 1;
    const [named] = last
      ? lines.match("([0-9]): deal", t("check-expected-deal"))
      : [firstDealer(seed, everyone.length)];
    const dealer = Number(named);
    const playoffHeading = `hand ${number} (playoff): dealer ${dealer}`;
    const isPlayoff = last !== undefined && lines.nextStartsWith(playoffHeading);
    const heading = isPlayoff ? playoffHeading : `hand ${number}: dealer ${dealer}`;
    lines.expect(heading, t("check-against-shuffle", { text: heading }));
    const { position } = lines;
    const hand = new Hand(lines, seed, number, dealer);
    const playsOn = last !== undefined && (rules.get("places") ?? "1") !== "1";
    hand.checkDeal(last ? [...last.dealt.keys()] : everyone, isPlayoff || playsOn);
    if (last && dealer !== leftOf(last.dealer, [...hand.dealt.keys()])[0]) {
      throw lines.fault(t("check-wrong-dealer"), position);
    }
    while (!lines.nextStartsWith("out:") && !lines.nextStartsWith("result:")) hand.followMove();
    const pointsFor = (card: string) => (isPlayoff ? 0 : points(card, rules));
    if (lines.nextStartsWith("out:")) hand.checkScores(pointsFor, totals);
    hands.push(hand);
  } while (!lines.nextStartsWith("result:"));
  return hands;
}

function points(card: string, rules: Rules): number {
  if (card === "W") return 25;
  if (card === "S") return 15;
  const number = Number(card.slice(1));
  if (rules.get("points") === "face") return number;
  return number < 10 ? 5 : 10;
}
