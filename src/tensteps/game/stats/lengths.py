"""Roughly how long a game lasts.

The turns are means over games between normal AI players on default rules, from bench/lengths.py.
The seconds that a turn takes are an assumption.
"""

from typing import Final

from tensteps.game.messages.message import Message

_TURNS_EACH: Final = {
    "standard": {"all": 74, "first-five": 25, "even": 32, "odd": 37},
    "masters": {"all": 75, "first-five": 23, "even": 36, "odd": 34},
}
_SCALE_BY_SEATS: Final = {2: 1.4, 3: 1.1, 4: 0.97, 5: 0.9, 6: 0.9}
_HUMAN_SECONDS: Final = 12
_AI_SECONDS: Final = 2


def turns_each(listed: str, part: str, seats: int) -> float:
    return _TURNS_EACH[listed][part] * _SCALE_BY_SEATS[seats]


def minutes(listed: str, part: str, humans: int, ai: int) -> int:
    """To the nearest five."""
    seconds = turns_each(listed, part, humans + ai) * (humans * _HUMAN_SECONDS + ai * _AI_SECONDS)
    return 5 * max(1, round(seconds / 300))


def method(humans: int, ai: int) -> Message:
    return Message("length-method", humans=humans, ai=ai, seconds=_HUMAN_SECONDS)
