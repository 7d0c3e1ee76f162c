"""What each result of this hand is worth towards winning the whole game.

A leader gains most by laying safely, and a seat that trails by going out before the others lay.
"""

from functools import lru_cache
from math import exp, inf, sqrt
from typing import Final, NamedTuple

from tensteps.bots.observation import Observation

POINTS_A_PHASE: Final = 160  # Points mostly just break ties between those who finish together.
POINTS_A_HAND: Final = 60  # About the most that one hand can cost.
LEAST: Final = 0.01  # Even a game that is won or lost is played on properly.


class HandValue(NamedTuple):
    """In phases: in a level game of two, laying and denying are each worth about 1."""

    laying: float  # That this seat lays.
    denying: tuple[float, ...]  # That a rival fails to lay, for each in the order of play.
    point: float  # To take one point fewer.


def hand_value(obs: Observation, seat: int | None = None) -> HandValue:
    """To a seat that is still playing: by default, the observer's."""
    order = [obs.seat, *obs.rivals]
    first = 0 if seat is None else order.index(seat)
    seats = [obs.view["seats"][at] for at in order[first:] + order[:first]]
    left = tuple(max(len(obs.rules.phases) - len(seat["done"]), 1) for seat in seats)
    scores = tuple(seat["score"] for seat in seats)
    by_points = obs.rules.ranks_by_points
    return hand_value_for(left, scores, by_points, obs.hands_left)


def laying_finishes(obs: Observation, seat: int) -> bool:
    """Whether the seat is on its last phase, and must lay it to finish."""
    left = len(obs.rules.phases) - len(obs.view["seats"][seat]["done"])
    return left <= 1 and obs.rules.advance == "lay"


@lru_cache(maxsize=256)
def hand_value_for(
    left: tuple[int, ...], scores: tuple[int, ...], by_points: bool, hands: int | None = None
) -> HandValue:
    """`left` is each seat's phases to do, and `hands` the most that may still be played."""

    def chance(failing: int | None = None, points: int = 0) -> float:
        """Of winning the game, if all but one seat lay in this hand."""
        after = [phases - (at != failing) for at, phases in enumerate(left)]
        to_go = min(after) if hands is None else min(*after, hands - 1)
        leads = _leads(after, [scores[0] + points, *scores[1:]], by_points, to_go)
        odds = [exp(lead - max(leads)) for lead in leads]
        return odds[0] / sum(odds)

    usual, rivals = chance(), range(1, len(left))
    laying = max(usual - chance(failing=0), 0) + LEAST
    denying = [max(chance(failing=at) - usual, 0) + LEAST / len(rivals) for at in rivals]
    point = (chance(points=-15) - chance(points=15)) / 30 + LEAST / POINTS_A_PHASE
    scale = 2 / (laying + sum(denying) + POINTS_A_HAND * point)
    return HandValue(laying * scale, tuple(each * scale for each in denying), point * scale)


def _leads(left: list[int], scores: list[int], by_points: bool, to_go: int) -> list[float]:
    """Each seat's log-odds of winning. A lead counts for more as the end nears."""
    pairs = zip(left, scores, strict=True)
    if by_points:
        return [-(score + 5 * phases) / (25 * sqrt(to_go + 1)) for phases, score in pairs]
    if to_go:
        return [-2 * (phases + score / POINTS_A_PHASE) / sqrt(to_go + 1) for phases, score in pairs]
    return [-inf if phases > min(left) else -score / 12 for phases, score in pairs]
