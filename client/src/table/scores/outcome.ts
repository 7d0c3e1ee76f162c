// How a game ended, in words.
import { count, listed, ordinal } from "../../text/words";
import { nameOf } from "../players/names";
import type { Finished } from "./useLastGame";

const DECIDERS = {
  points: "Fewer points broke the tie.",
  "lowest-score": "The lowest score wins.",
  playoff: "A playoff decided it.",
};

/** Each seat's finish, by seat. */
export function finishes(game: Finished) {
  return game.result.map((finish, seat) => ({
    ...finish,
    seat,
    name: nameOf(game, seat),
    // An AI player played the seat to its end, so the place is not this person's.
    left: Boolean(game.seats[seat]?.left_early),
    climbed: game.sheet.at(-1)?.seats[seat]?.climbed,
  }));
}

/** The best first. In a game that everyone left, seats with no place come as they stood. */
export function ranked(game: Finished) {
  const unplaced = game.result.some(({ place }) => place === 1) ? game.result.length : 1;
  return finishes(game).toSorted(
    (a, b) => (a.place ?? unplaced) - (b.place ?? unplaced) || b.done - a.done || a.score - b.score,
  );
}

export function hasWon(game: Finished): boolean {
  return finishes(game).some(({ seat, place, left }) => seat === game.seat && place === 1 && !left);
}

export function headline(game: Finished, tense: "present" | "past" = "present"): string {
  const winners = finishes(game).filter(({ place }) => place === 1);
  if (winners.length === 0) return "Everyone left";
  const standIns = winners.filter(({ left }) => left).length;
  const names = winners.filter(({ left }) => !left).map(({ name }) => name);
  if (standIns > 0) {
    const ai = standIns > 1 ? "AI players" : `${names.length ? "an" : "An"} AI player`;
    names.push(ai);
  }
  const who = listed(names);
  if (winners.length > 1) return `${who} ${tense === "past" ? "shared" : "share"} the win`;
  if (tense === "past") return `${who} won`;
  return hasWon(game) ? "You win!" : `${who} wins`;
}

/** What the headline leaves out: the player's own place, and what decided the game. */
export function explanation(game: Finished): string {
  const all = finishes(game);
  const mine = all.find(({ seat }) => seat === game.seat);
  const gone = all.filter(({ place, left }) => place === 1 && left).map(({ name }) => name);
  return [
    gone.length > 0 && `${listed(gone)} left before the end.`,
    mine?.place && mine.place > 1 && !mine.left && `You came ${ordinal(mine.place)}.`,
    howDecided(game),
  ]
    .filter(Boolean)
    .join(" ");
}

function howDecided(game: Finished): string {
  const { decided_by, result, sheet } = game;
  if (decided_by && decided_by !== "first-to-finish") return DECIDERS[decided_by];
  const [first, second] = ranked(game).filter(({ done }) => done === game.guide.phases.length);
  if (decided_by && second && !first?.left) return `${first?.name} finished first.`;
  const hands = count(sheet.length, "hand");
  if (result.every(({ place }) => place !== null)) return `The game took ${hands}.`;
  return `The game stopped ${sheet.length > 0 ? `after ${hands}` : "in its first hand"}.`;
}
