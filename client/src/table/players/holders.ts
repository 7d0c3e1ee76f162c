// A game's summary has each seat's last holder. These find who had it before.
import type { ChairView, ReplayStep } from "../../api/generated/protocol";
import type { PastGame } from "../../api/shapes";

/** The table's seats, and the viewer's. */
export interface Holders {
  seats: ChairView[];
  seat: number | null;
}

/** Once each seat has been taken over so many times. */
function holdersAfter(game: PastGame, takeovers: number[]): Holders {
  const earlier = takeovers.map((count, seat) => game.earlier[seat]?.[count]);
  const seats = game.seats.slice(0, takeovers.length).map((last, seat): ChairView => {
    const { name, kind, face } = earlier[seat] ?? last;
    // Who was away or had left at the end says nothing about this moment.
    return { ...last, name, kind, face, left: false, covered: false };
  });
  const own = earlier.findIndex((holder, seat) => (holder ? holder.you : seat === game.seat));
  return { seats, seat: own < 0 ? null : own };
}

/** For each step of a hand, from its deal, who has the seats after it. */
export function holdersByStep(game: PastGame, steps: ReplayStep[]): Holders[] {
  const { hand, seats } = steps[0] as ReplayStep;
  const takeovers = game.earlier
    .slice(0, Object.keys(seats).length)
    .map((earlier) => earlier.filter((holder) => holder.hand < hand).length);
  return steps.map(({ takeover }) => {
    if (takeover !== null) takeovers[takeover] = (takeovers[takeover] ?? 0) + 1;
    return holdersAfter(game, takeovers);
  });
}

/** Those who were there for the first deal. */
export function startingHolders(game: PastGame): Holders {
  const starting = game.seats.filter(({ joined }) => joined === null);
  return holdersAfter(
    game,
    starting.map(() => 0),
  );
}

export function viewerCameLate(game: PastGame): boolean {
  const hadSeat = game.seat !== null || game.earlier.flat().some(({ you }) => you);
  return hadSeat && startingHolders(game).seat === null;
}
