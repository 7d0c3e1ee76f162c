"""Roughly how long a game lasts, and how many phases fit a break.

The turns are means over games between normal AI players on default rules, from bench/lengths.py.
The seconds that a turn takes are an assumption.
"""

from typing import Final

from tensteps.game.messages.message import Message

BREAKS: Final = (5, 10, 20)  # The minutes that a game against AI players may be asked to take.
# The games that can be made of a list of ten phases.
PARTS: Final[dict[str, slice]] = {
    "all": slice(None),
    "first-five": slice(5),
    "even": slice(1, None, 2),
    "odd": slice(0, None, 2),
}

# By the number of seats: each seat's turns in a game of the first 1, 2, 3… standard phases.
_STANDARD_TURNS: Final[dict[int, tuple[int, ...]]] = {
    2: (11, 17, 24, 32, 40, 48, 61, 70, 83, 97),
    3: (7, 10, 16, 22, 28, 34, 47, 56, 67, 79),
    4: (5, 8, 12, 17, 23, 30, 43, 51, 62, 74),
    5: (5, 7, 10, 14, 20, 26, 40, 48, 57, 69),
    6: (4, 5, 9, 13, 18, 25, 38, 45, 55, 69),
    7: (4, 5, 9, 13, 18, 25, 38, 45, 55, 69),
    8: (4, 5, 9, 13, 18, 25, 38, 45, 55, 69),
}
# Any other game is fitted as one figure, which is scaled by the number of seats.
_OTHER_TURNS: Final = {
    "standard": {"even": 32, "odd": 37},
    "masters": {"all": 75, "first-five": 23, "even": 36, "odd": 34},
}
_SCALE_BY_SEATS: Final = {2: 1.4, 3: 1.1, 4: 0.97, 5: 0.9, 6: 0.9, 7: 0.9, 8: 0.9}
_HUMAN_SECONDS: Final = 12
_AI_SECONDS: Final = 2


def turns_each(listed: str, part: str, seats: int) -> float:
    if part in _OTHER_TURNS[listed]:
        return _OTHER_TURNS[listed][part] * _SCALE_BY_SEATS[seats]
    return _STANDARD_TURNS[seats][PARTS[part]][-1]


def round_seconds(humans: int, ai: int) -> int:
    """For one turn of every seat."""
    return humans * _HUMAN_SECONDS + ai * _AI_SECONDS


def minutes(listed: str, part: str, humans: int, ai: int) -> int:
    """To the nearest five."""
    seconds = turns_each(listed, part, humans + ai) * round_seconds(humans, ai)
    return 5 * max(1, round(seconds / 300))


def phases_for(minutes: int, ai: int) -> int:
    """How many standard phases come nearest to this long, for one person and these AI players."""
    wanted = 60 * minutes / round_seconds(1, ai)
    errors = [abs(turns - wanted) for turns in _STANDARD_TURNS[1 + ai]]
    return 1 + errors.index(min(errors))


def method(humans: int, ai: int) -> Message:
    return Message("length-method", humans=humans, ai=ai, seconds=_HUMAN_SECONDS)
