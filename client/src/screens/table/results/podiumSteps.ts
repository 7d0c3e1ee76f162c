import type { FinishedTable } from "../../../api/shapes";
import { listed } from "../../../table/players/names";
import { finishes, isWin } from "../../../table/scores/outcome";
import { t } from "../../../text/catalogue";
import { sayList } from "../../../text/formats";

const PLACES_FROM_THE_LEFT = [2, 1, 3];
const MOST_NAMED = 2;
const NAME_EMS = 10;
const SHARED_NAME_EMS = 7;

export interface PodiumStep {
  place: number;
  /** Several, if they tied. */
  seats: number[];
  caption: string;
  /** Their phases and points. */
  tally: string;
  isCrowned: boolean;
}

/** The steps that have someone on them. A game that nobody won has no podium. */
export function podiumSteps(game: FinishedTable): PodiumStep[] {
  const all = finishes(game);
  if (!all.some(({ place }) => place === 1)) return [];
  return PLACES_FROM_THE_LEFT.flatMap((place) => {
    const sharing = all.filter((finish) => finish.place === place);
    const standing = listed(
      game,
      sharing.map(({ seat }) => seat),
      sharing.length > 1 ? SHARED_NAME_EMS : NAME_EMS,
    );
    const names = standing.map(({ seat, name }) =>
      all[seat]?.left ? t("scores-name-left", { name }) : name,
    );
    const caption =
      names.length > MOST_NAMED ? t("podium-tied", { count: names.length }) : sayList(names);
    const seats = standing.map(({ seat }) => seat);
    const isCrowned = sharing.some(isWin);
    // Seats share a place only on equal phases and points.
    const [first] = sharing;
    if (!first) return [];
    const points = String(first.score);
    const tally =
      first.made === null
        ? t("podium-tally", { done: first.done, points })
        : t("places-points", { points });
    return { place, seats, caption, isCrowned, tally };
  });
}
