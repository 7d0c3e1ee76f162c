// How a game ended, in words.

import type { Finish, Rules, TableView } from "../../api/generated/protocol";
import type { FinishedTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { sayList, sayNotes, saySentences } from "../../text/formats";
import { seatNotes } from "../handicaps/seatNotes";
import { isReader, nameOf, who } from "../players/names";
import { pieceOf } from "../players/SeatPawn";
import { isSetGame } from "../set-games/name";
import { isMade } from "./made";

/** Each seat's finish, by seat. */
export function finishes(game: FinishedTable) {
  return game.result.map((finish, seat) => ({
    ...finish,
    ...pieceOf(game, seat),
    name: nameOf(game, seat),
    // An AI player played the seat to its end, so the place is not this person's.
    left: Boolean(game.seats[seat]?.left_early),
    climbed: game.sheet.at(-1)?.seats[seat]?.climbed,
    // Where everyone moves on, a phase may be done without having been laid.
    made: game.terms.rules.advance === "always" ? phasesMade(game, seat) : null,
  }));
}

function phasesMade({ sheet }: FinishedTable, seat: number): number {
  return sheet.filter(({ seats }) => isMade(seats[seat])).length;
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

/** For each seat that did not play the same game as the others: "Cat: Joined in hand 3". */
export function sayAsides(game: FinishedTable): { seat: number; text: string }[] {
  return ranked(game).flatMap(({ seat, name }) => {
    const notes = sayNotes(seatNotes(game, seat));
    return notes ? { seat, text: t("outcome-aside", { name, notes }) } : [];
  });
}

export function hasWon(game: FinishedTable): boolean {
  return finishes(game).some((finish) => finish.seat === game.seat && isWin(finish));
}

/** First place, unless an AI player won it for someone who had left, or it does not count. */
export function isWin({ place, left, no_win }: Finish & { left: boolean }): boolean {
  return place === 1 && !left && !no_win;
}

export function headline(game: FinishedTable, tense: "present" | "past" = "present"): string {
  const winners = finishes(game).filter(({ place }) => place === 1);
  if (winners.length === 0 && isSetGame(game)) return t("set-game-left", who(game, 0));
  if (winners.length === 0) return t("outcome-everyone-left");
  const standIns = winners.filter(({ left }) => left).length;
  const stayed = winners.filter(({ left }) => !left);
  const names = stayed.filter(({ seat }) => !isReader(game, seat)).map(({ name }) => name);
  if (standIns > 0) names.push(t("outcome-stand-ins", { count: standIns, alone: !names.length }));
  if (stayed.some(({ seat }) => isReader(game, seat)))
    names.push(t(names.length ? "you-in-list" : "you"));
  if (winners.some(({ no_win }) => no_win)) {
    const you = winners.length === 1 && stayed[0]?.seat === game.seat;
    return t("outcome-came-first", { name: sayList(names), you, count: winners.length });
  }
  const past = tense === "past";
  if (winners.length > 1) return t("outcome-shared", { names: sayList(names), past });
  return t("outcome-winner", { name: sayList(names), you: hasWon(game), past });
}

/** What the headline leaves out: the player's own place, and what decided the game. */
export function explanation(game: FinishedTable): string {
  const all = finishes(game);
  const mine = all.find(({ seat }) => seat === game.seat);
  const gone = all
    .filter(({ seat, place, left }) => place === 1 && left && seat !== game.seat)
    .map(({ name }) => name);
  const place = mine && !mine.left ? (mine.place ?? 0) : 0;
  const noWins = new Set(all.flatMap(({ no_win }) => no_win ?? []));
  return saySentences(
    mine?.left && mine.place === 1 && t("outcome-you-left"),
    gone.length > 0 && t("outcome-left", { names: sayList(gone), count: gone.length }),
    place > 1 && t("outcome-your-place", { place }),
    howEnded(game),
    noWins.size === 0 && howDecided(game),
    ...[...noWins].map((why) => t(`outcome-no-win-${why}`)),
  );
}

export function howEnded({
  ended_early,
  sheet,
}: Pick<TableView, "ended_early" | "sheet">): string | null {
  const hands = sheet.findLast(({ playoff }) => !playoff)?.hand ?? 0;
  return ended_early && t(`outcome-ended-by-${ended_early}`, { hands });
}

function howDecided(game: FinishedTable): string | null {
  const { decided_by, result, sheet } = game;
  if (decided_by && decided_by !== "first-to-finish")
    return whatDecided(decided_by, game.terms.rules);
  const [first, second] = ranked(game).filter(({ done }) => done === game.guide.phases.length);
  if (decided_by && first && second && !first.left)
    return t("outcome-finished-first", who(game, first.seat));
  if (game.ended_early) return null;
  const isFinished = result.every(({ place }) => place !== null);
  return t(isFinished ? "outcome-took" : "outcome-stopped", { hands: sheet.length });
}

export function whatDecided(
  decider: Exclude<TableView["decided_by"], "first-to-finish" | null>,
  rules: Rules,
): string {
  if ((decider === "points" || decider === "fewest-points") && rules.advance === "always")
    return t("outcome-everyone-moved-on");
  return t(`outcome-decided-by-${decider}`);
}
