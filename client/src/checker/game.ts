// Deals a recorded game again from its secret, and throws a BadRecord where the two differ.
import { t } from "../text/catalogue";
import type { Hand } from "./hand";
import { Hands } from "./hands";
import { type Entrant, Holders } from "./holders";
import { Lines } from "./record/lines";
import { Rules } from "./rules";
import { commitmentTo, seedFrom } from "./shuffle";

/** What a game's deals follow from. */
export interface Setup {
  code: string;
  game: number;
  isMatched: boolean;
  commitment: string;
  secret: string | null;
  seats: { nonce: string | null }[];
}

export interface CheckedGame extends Setup {
  secret: string;
  ended: string;
  /** The first holder of each seat. */
  seats: Entrant[];
  latecomers: string[];
  hands: Hand[];
}

export function checkGame(file: Uint8Array): CheckedGame {
  const lines = new Lines(file);
  const [code = ""] = lines.match("table: (\\S+)", t("check-expected-code"));
  const [game] = lines.match("game: ([0-9]{1,9})", t("check-expected-game"));
  const [ended = ""] = lines.match("ended: (.+)", t("check-expected-ended"));
  const isMatched = lines.nextStartsWith("dealing:");
  if (isMatched) {
    lines.expect("dealing: matched", t("check-expected-dealing"));
    lines.requireVersion2("matched");
  }
  const [commitment = ""] = lines.match(
    "commitment: ([0-9a-f]{64})",
    t("check-expected-commitment"),
  );
  const [secret = ""] = lines.match("secret: ([0-9a-f]{64})", t("check-expected-secret"));
  if (commitmentTo(secret) !== commitment) {
    throw lines.fault(t("check-wrong-secret"));
  }
  const rules = new Rules(lines);
  const holders = new Holders(lines, isMatched);
  const nonces = holders.first.map(({ nonce }) => nonce ?? "");
  const hands = new Hands(lines, { seed: seedFrom(secret, nonces), isMatched }, rules, holders).all;
  lines.match("end of record", t("check-expected-end"));
  lines.close();
  const { first: seats, latecomers } = holders;
  return {
    code,
    game: Number(game),
    ended,
    isMatched,
    commitment,
    secret,
    seats,
    latecomers,
    hands,
  };
}
