"""Roughly how long a game lasts, and how many phases fit a break.

The turns come from games between normal AI players, by bench/lengths.py. The seconds that a turn
takes are an assumption.
"""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.lists import STANDARD
from tensteps.game.messages.message import Message
from tensteps.game.rules import PLAYERS, Rules
from tensteps.game.stats.expected_turns import turns_by_hand

BREAKS: Final = (5, 10, 20)  # The minutes that a game against AI players may be asked to take.

# By the number of seats: each seat's turns in a game of the first 1, 2, 3… standard phases.
_STANDARD_TURNS: Final[dict[int, tuple[int, ...]]] = {
    2: (11, 17, 24, 32, 40, 48, 61, 70, 83, 97),
    3: (7, 10, 16, 22, 28, 34, 47, 56, 67, 79),
    4: (5, 8, 12, 17, 23, 30, 43, 51, 62, 74),
    5: (5, 7, 10, 14, 20, 26, 40, 48, 57, 69),
    6: (3, 5, 9, 13, 18, 25, 38, 45, 55, 69),
    7: (3, 5, 8, 12, 17, 23, 35, 44, 54, 68),
    8: (3, 4, 7, 11, 16, 22, 37, 46, 58, 75),
}
_WITH_SWAPS: Final = 0.76  # Of the usual turns.
_HUMAN_SECONDS: Final = 12
_AI_SECONDS: Final = 2
_USUAL: Final = Rules()


class Break(Struct, frozen=True):
    """How many of a list's phases take one person about this long, against 1, 2, 3… AI players."""

    minutes: int
    phases: tuple[int, ...]


def turns_each(rules: Rules, seats: int) -> float:
    """Each seat's turns in a game. The options that count are `hands`, `advance` and `swap`."""
    turns = sum(_turns_by_hand(rules.phases, seats, rules.advance == "always")[: rules.hands])
    return _WITH_SWAPS * turns if rules.swap else turns


@lru_cache(maxsize=1024)
def _turns_by_hand(phases: tuple[str, ...], seats: int, all_move_on: bool) -> tuple[float, ...]:
    turns = tuple(turns_by_hand(phases, seats, all_move_on))
    if all_move_on or phases != STANDARD[: len(phases)]:
        return turns
    scale = _STANDARD_TURNS[seats][len(phases) - 1] / sum(turns)
    return tuple(scale * each for each in turns)


def round_seconds(humans: int, ai: int) -> int:
    """For one turn of every seat."""
    return humans * _HUMAN_SECONDS + ai * _AI_SECONDS


def minutes(rules: Rules, humans: int, ai: int) -> int:
    """To the nearest five, but for a very short game."""
    exact = turns_each(rules, humans + ai) * round_seconds(humans, ai) / 60
    return max(1, round(exact)) if exact < 3.5 else 5 * round(exact / 5)


def phases_for(minutes: int, ai: int, rules: Rules = _USUAL) -> int:
    """How many of the phases come nearest to this long, for one person and these AI players."""
    wanted, shorter = 60 * minutes / round_seconds(1, ai), 0.0
    for count in range(1, len(rules.phases) + 1):
        turns = turns_each(replace(rules, phases=rules.phases[:count]), 1 + ai)
        if turns >= wanted:
            return count - 1 if shorter and wanted - shorter <= turns - wanted else count
        shorter = turns
    return len(rules.phases)


def breaks(rules: Rules = _USUAL) -> tuple[Break, ...]:
    """With no limit on hands, since it is the phases that make these games short."""
    return _breaks(Rules(rules.phases, advance=rules.advance, swap=rules.swap))


@lru_cache(maxsize=64)
def _breaks(rules: Rules) -> tuple[Break, ...]:
    return tuple(
        Break(length, tuple(phases_for(length, seats - 1, rules) for seats in PLAYERS))
        for length in BREAKS
    )


def method(humans: int, ai: int) -> Message:
    return Message("length-method", humans=humans, ai=ai, seconds=_HUMAN_SECONDS)
