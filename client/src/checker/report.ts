// The checker's one entry: a file in, and what was found in a family's words out.

import { count, listed } from "../text/words";
import { cardName } from "../ui/cards/notation";
import type { Finding, Row } from "./Findings";
import { type CheckedGame, checkGame, type Setup } from "./game";
import { BadRecord } from "./record/lines";

export interface Report {
  /** The verdict comes first. */
  findings: Finding[];
  /** Null unless the record passed. */
  game: CheckedGame | null;
  deals: Row[];
}

/** What the replay page knows of the game that the record should be of. */
export interface ReplayContext {
  shown: Setup;
  /** How that compares with what this browser noted before the game. */
  noteFindings: Finding[];
}

const FAILED = "The check did not pass.";

export function checkRecord(file: Uint8Array, replay?: ReplayContext): Report {
  let game: CheckedGame;
  try {
    game = checkGame(file);
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    return failure(`${error.line ? `Line ${error.line}` : "Too large"}: ${error.message}.`);
  }
  if (replay && identityOf(replay.shown) !== identityOf(game)) {
    return failure("The record that the server sent is not of the game on this page.");
  }
  const noteFindings = replay?.noteFindings ?? [];
  if (noteFindings.some(([outcome]) => outcome === "failed")) {
    return failure(
      "The record agrees with itself, but not with what this browser noted.",
      noteFindings,
    );
  }
  return { findings: findings(game, noteFindings), game, deals: deals(game) };
}

function failure(detail: string, more: Finding[] = []): Report {
  return { findings: [["failed", FAILED, detail], ...more], game: null, deals: [] };
}

function identityOf({ code, game, commitment, secret, seats }: Setup): string {
  return JSON.stringify([code, game, commitment, secret, seats.map(({ nonce }) => nonce)]);
}

function findings(
  { code, game, ended, seats, hands }: CheckedGame,
  noteFindings: Finding[],
): Finding[] {
  const sum = (what: "draws" | "reshuffles") => hands.reduce((all, hand) => all + hand[what], 0);
  const followed = [
    count(hands.length, "deal"),
    `${count(sum("draws"), "draw")} from the deck`,
    ...(sum("reshuffles") ? [count(sum("reshuffles"), "reshuffle")] : []),
  ];
  const added = seats.filter(({ nonce }) => nonce).length;
  const chance: Finding = added
    ? [
        "passed",
        "Every shuffle follows from the secret.",
        `${count(added, "player")} added a random number to it. The first dealer follows too.`,
      ]
    : [
        "unknown",
        "Nobody added a random number.",
        "The first dealer and every shuffle follow from the secret, but the server alone chose it.",
      ];
  return [
    ["passed", "The deals check out.", `Table ${code}, game ${game}, ended ${ended}.`],
    ["passed", "The secret matches its fingerprint.", "A table shows that before the game starts."],
    chance,
    [
      "passed",
      "Every card came from those shuffles.",
      `We followed ${listed(followed)}. Nobody played a card that they did not hold, and the ` +
        "points add up.",
    ],
    ...noteFindings,
    [
      "unknown",
      "Not checked: the rules of play.",
      "That is whose turn it was, whether phases were laid correctly, and who won.",
    ],
    [
      "unknown",
      "Not checked: what you saw in your hand.",
      "Compare the cards below with those that you remember.",
    ],
  ];
}

function deals({ seats, hands }: CheckedGame): Row[] {
  return hands.flatMap(({ number, dealt }) =>
    [...dealt].map(([seat, cards]): Row => {
      return [`Hand ${number}: ${seats[seat]?.name}`, cards.map(cardName).join(", ")];
    }),
  );
}
