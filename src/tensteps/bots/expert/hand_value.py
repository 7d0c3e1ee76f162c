"""What this hand is played for, given the state of the whole game.

A leader gains most by laying safely, and a seat that trails by going out before the others lay.
"""

from functools import lru_cache
from math import exp, inf, sqrt
from typing import Final, NamedTuple

from tensteps.bots.observation import Sight

POINTS_A_PHASE: Final = 160  # Points mostly just part those who finish in the same hand.
POINTS_A_HAND: Final = 60  # About the most that ride on one hand.
LEAST: Final = 0.01  # Even a game that is won or lost is played on properly.


class Stakes(NamedTuple):
    """In phases: in a level game of two, laying and denying are each worth about 1."""

    laying: float
    denying: tuple[float, ...]  # That a rival fails to lay, for each in the order of play.
    point: float


def stakes_of(sight: Sight) -> Stakes:
    seats = [sight.view["seats"][at] for at in (sight.seat, *sight.rivals)]
    left = tuple(max(len(sight.rules.phases) - len(seat["done"]), 1) for seat in seats)
    scores = tuple(seat["score"] for seat in seats)
    return stakes_by(left, scores, by_points=sight.rules.winner == "lowest-score")


@lru_cache(maxsize=256)
def stakes_by(left: tuple[int, ...], scores: tuple[int, ...], by_points: bool) -> Stakes:
    def chance(failing: int | None = None, points: int = 0) -> float:
        """Of winning the game, if all but one seat lay in this hand."""
        after = [phases - (at != failing) for at, phases in enumerate(left)]
        leads = _leads(after, [scores[0] + points, *scores[1:]], by_points)
        odds = [exp(lead - max(leads)) for lead in leads]
        return odds[0] / sum(odds)

    usual, rivals = chance(), range(1, len(left))
    laying = max(usual - chance(failing=0), 0) + LEAST
    denying = [max(chance(failing=at) - usual, 0) + LEAST / len(rivals) for at in rivals]
    point = (chance(points=-15) - chance(points=15)) / 30 + LEAST / POINTS_A_PHASE
    scale = 2 / (laying + sum(denying) + POINTS_A_HAND * point)
    return Stakes(laying * scale, tuple(each * scale for each in denying), point * scale)


def _leads(left: list[int], scores: list[int], by_points: bool) -> list[float]:
    """Each seat's log-odds of winning. A lead counts for more as the end nears."""
    pairs, to_go = zip(left, scores, strict=True), min(left)
    if by_points:
        return [-(score + 5 * phases) / (25 * sqrt(to_go + 1)) for phases, score in pairs]
    if to_go:
        return [-2 * (phases + score / POINTS_A_PHASE) / sqrt(to_go + 1) for phases, score in pairs]
    return [-inf if phases else -score / 12 for phases, score in pairs]
