"""The figures behind the strategy page: the odds of a deal, and what habits cost."""

from importlib.resources import files
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from tensteps.game.lists import STANDARD
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_phase
from tensteps.game.rules import Rules

Verdict = Literal["costly", "harmful", "slight", "unclear", "helpful"]


class Odds(NamedTuple):
    """The chance that a hand, as dealt, holds one of the standard phases."""

    number: int
    text: Message
    holding: int
    hands: int

    @property
    def chance(self) -> float:
        return self.holding / self.hands


class Trial(Struct, frozen=True):
    """The share of games won by a player with a habit, against the same player without it."""

    tip: str
    share: float
    low: float
    high: float
    games: int

    @property
    def verdict(self) -> Verdict:
        if self.low > 0.5:
            return "helpful"
        if self.high >= 0.5:
            return "unclear"
        return "costly" if self.share < 0.35 else "harmful" if self.share < 0.45 else "slight"


def odds() -> list[Odds]:
    counted: dict[str, Any] = msgspec.json.decode(_read("tensteps.web.pages", "odds.json"))
    return [
        Odds(
            number,
            say_phase(Rules().phase(number)),
            counted["holding"][text],
            counted["hands"],
        )
        for number, text in enumerate(STANDARD, 1)
    ]


def trials() -> list[Trial]:
    return msgspec.json.decode(_read("tensteps.bots", "tips.json"), type=list[Trial])


def _read(package: str, name: str) -> bytes:
    return (files(package) / name).read_bytes()
