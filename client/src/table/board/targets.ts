import { cardsOf, groupOf, movesLike } from "../../ui/cards/notation";
import type { Held } from "../hand/order";
import type { Drag } from "../hand/useDrag";
import type { Targets } from "../seats/Group";
import type { Turn } from "../turn/useTurn";

/** How the groups answer to `inPlay`, the card that is dragged or is selected alone. */
export function targetsOf(turn: Turn, inPlay: Held | undefined, drag: Drag | null): Targets {
  const to = (group: string, moves: string[]) => moves.filter((move) => groupOf(move) === group);
  const swaps = movesLike(turn.moves, inPlay ? `swap ${inPlay.card}` : "swap");
  const advised = turn.advised && cardsOf(turn.advised)[0] === inPlay?.card ? turn.advised : "";
  return {
    hovered: drag?.over && "target" in drag.over ? drag.over.target : null,
    fits: (group) => inPlay !== undefined && turn.fits(inPlay, group),
    swappable: (group) => to(group, swaps).flatMap(cardsOf),
    adding: (group) => to(group, movesLike(turn.adding, "hit")).length,
    hinted: groupOf(advised),
    onTap: inPlay && ((group) => turn.playOn(inPlay, group)),
  };
}
