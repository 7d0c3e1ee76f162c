// How a game ended, in words.
import type { FinishedTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { sayList, saySentences } from "../../text/formats";
import { nameOf, who } from "../players/names";
import { pieceOf } from "../players/SeatPawn";

/** Each seat's finish, by seat. */
export function finishes(game: FinishedTable) {
  return game.result.map((finish, seat) => ({
    ...finish,
    ...pieceOf(game, seat),
    name: nameOf(game, seat),
    // An AI player played the seat to its end, so the place is not this person's.
    left: Boolean(game.seats[seat]?.left_early),
    climbed: game.sheet.at(-1)?.seats[seat]?.climbed,
  }));
}

/** The best first. In a game that everyone left, seats with no place come as they stood. */
export function ranked(game: FinishedTable) {
  const unplaced = game.result.some(({ place }) => place === 1) ? game.result.length : 1;
  return finishes(game).toSorted(
    (a, b) => (a.place ?? unplaced) - (b.place ?? unplaced) || b.done - a.done || a.score - b.score,
  );
}

/** "1st Ann, 40 pts", and so on down. */
export function sayPlaces(game: FinishedTable): string[] {
  return ranked(game).map(({ name, place, score, left }) =>
    place
      ? t("room-last-place", { place, name, left, score })
      : t("room-last-score", { name, left, score }),
  );
}

export function hasWon(game: FinishedTable): boolean {
  return finishes(game).some(({ seat, place, left }) => seat === game.seat && place === 1 && !left);
}

export function headline(game: FinishedTable, tense: "present" | "past" = "present"): string {
  const winners = finishes(game).filter(({ place }) => place === 1);
  if (winners.length === 0) return t("outcome-everyone-left");
  const standIns = winners.filter(({ left }) => left).length;
  const names = winners.filter(({ left }) => !left).map(({ name }) => name);
  if (standIns > 0) names.push(t("outcome-stand-ins", { count: standIns, alone: !names.length }));
  const past = tense === "past";
  if (winners.length > 1) return t("outcome-shared", { names: sayList(names), past });
  return t("outcome-winner", { name: sayList(names), you: hasWon(game), past });
}

/** What the headline leaves out: the player's own place, and what decided the game. */
export function explanation(game: FinishedTable): string {
  const all = finishes(game);
  const mine = all.find(({ seat }) => seat === game.seat);
  const gone = all.filter(({ place, left }) => place === 1 && left).map(({ name }) => name);
  const place = mine && !mine.left ? (mine.place ?? 0) : 0;
  return saySentences(
    gone.length > 0 && t("outcome-left", { names: sayList(gone) }),
    place > 1 && t("outcome-your-place", { place }),
    howDecided(game),
  );
}

function howDecided(game: FinishedTable): string {
  const { decided_by, result, sheet } = game;
  if (decided_by && decided_by !== "first-to-finish") return t(`outcome-decided-by-${decided_by}`);
  const [first, second] = ranked(game).filter(({ done }) => done === game.guide.phases.length);
  if (decided_by && first && second && !first.left)
    return t("outcome-finished-first", who(game, first.seat));
  const isFinished = result.every(({ place }) => place !== null);
  return t(isFinished ? "outcome-took" : "outcome-stopped", { hands: sheet.length });
}
