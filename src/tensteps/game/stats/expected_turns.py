"""A game of any phases, followed hand by hand in probabilities instead of cards.

Each seat has some chance of being on each phase. That mix says how long the hand lasts, its length
says who is likely to lay, and so the mix moves up until someone has surely finished.
"""

from collections.abc import Iterator, Sequence
from math import exp, log
from typing import Final, NamedTuple

from tensteps.game.scoring import TURNS_PER_SEAT
from tensteps.game.stats.difficulty import SEATS, turns_in_hand, turns_to_lay, weighed

_MOST_HANDS: Final = 300  # Bounds the work for a list that nobody could finish.
_SURELY_OVER: Final = 0.02


class Weights(NamedTuple):
    quickest: float  # The higher, the more a hand is cut short by the seat on the quickest phase.
    length: Sequence[float]  # Of a hand in which all are on one phase.
    time_to_lay: float  # How fast the odds of laying grow with the length of the hand.
    odds: Sequence[float]  # Of laying in a hand of one turn.


# Printed by `python -m bench.lengths fit`.
FITTED: Final = Weights(
    quickest=0.647,
    length=(0.064, -1.359, 0.458, -0.13),
    time_to_lay=1.375,
    odds=(1.23, -1.698, -0.514, 0.104),
)


def turns_by_hand(
    phases: Sequence[str], seats: int, all_move_on: bool, weights: Weights = FITTED
) -> Iterator[float]:
    """Each seat's turns in hand 1, 2, 3…, times the chance that the game gets that far."""
    speeds, odds = zip(*(_speed_and_odds(phase, seats, weights) for phase in phases), strict=True)
    mix, going_on = [1.0] + [0.0] * (len(phases) - 1), 1.0
    for _ in range(_MOST_HANDS):
        turns = min(weighed(mix, speeds) ** (-1 / weights.quickest), TURNS_PER_SEAT)
        yield going_on * turns
        against = 0 if all_move_on else turns**-weights.time_to_lay
        climbing = [share * lay / (lay + against) for share, lay in zip(mix, odds, strict=True)]
        unfinished = 1 - climbing[-1]
        going_on *= unfinished**seats
        if going_on <= _SURELY_OVER:
            return
        arriving = [0, *climbing[:-1]]
        mix = [
            (share - gone + come) / unfinished
            for share, gone, come in zip(mix, climbing, arriving, strict=True)
        ]


def _speed_and_odds(phase: str, seats: int, weights: Weights) -> tuple[float, float]:
    hand, to_lay, crowd = log(turns_in_hand(phase)), log(turns_to_lay(phase)), log(seats / SEATS)
    length = hand + weighed(weights.length, (1, crowd, crowd * to_lay, crowd * hand))
    return exp(-weights.quickest * length), exp(weighed(weights.odds, (1, to_lay, crowd, hand)))
