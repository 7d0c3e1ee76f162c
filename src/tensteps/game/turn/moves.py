"""Moves, and their notation. `str(move)` writes one and `read_move` reads one."""

import re
from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from tensteps.game.cards import Card, Cards, card_named, cards_named, names
from tensteps.game.errors import IllegalMove, InvalidCard
from tensteps.game.groups import End
from tensteps.game.messages.message import Message, say_list

LONGEST_MOVE: Final = 500


class Deal(Struct, frozen=True):
    def __str__(self) -> str:
        return "deal"


class Stop(Struct, frozen=True):
    def __str__(self) -> str:
        return "stop"


class Join(Struct, frozen=True):
    def __str__(self) -> str:
        return "join"


class Choose(Struct, frozen=True):
    phase: int

    def __str__(self) -> str:
        return f"choose {self.phase}"


class Draw(Struct, frozen=True):
    pile: Literal["deck", "discard"]

    def __str__(self) -> str:
        return f"draw {self.pile}"


class Lay(Struct, frozen=True):
    groups: tuple[Cards, ...]

    def __str__(self) -> str:
        return "lay " + " / ".join(" ".join(names(group)) for group in self.groups)


class Hit(Struct, frozen=True):
    card: Card
    seat: int
    group: int
    end: End | None = None

    def __str__(self) -> str:
        return f"hit {self.card.name} {self.seat}.{self.group} {self.end or ''}".rstrip()


class Swap(Struct, frozen=True):
    card: Card
    seat: int
    group: int

    def __str__(self) -> str:
        return f"swap {self.card.name} {self.seat}.{self.group}"


class Discard(Struct, frozen=True):
    card: Card
    target: int | None = None

    def __str__(self) -> str:
        return f"discard {self.card.name}" + ("" if self.target is None else f" {self.target}")


Move = Deal | Stop | Join | Choose | Draw | Lay | Hit | Swap | Discard

_EXAMPLES: Final = {
    "deal": ["deal"],
    "choose": ["choose 4"],
    "draw": ["draw deck", "draw discard"],
    "lay": ["lay R3 B3 W / G7 G8 W R10"],
    "hit": ["hit R9 2.1", "hit W 2.1 low"],
    "swap": ["swap R5 2.1"],
    "discard": ["discard R5", "discard S 2"],
    "stop": ["stop"],
    "join": ["join"],
}


def read_move(text: object) -> Move:
    """Read a move in any letter case and spacing."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        raise IllegalMove("bad-move", Message("move-too-long", most=LONGEST_MOVE))
    return _read(text)


def read_seat_move(text: object) -> Move:
    """A move from a player or a bot, who cannot speak for the whole table."""
    move = read_move(text)
    if isinstance(move, Stop | Join):
        raise IllegalMove("wrong-step", Message("move-only-the-table", move=str(move)))
    return move


@lru_cache(maxsize=8192)
def _read(text: str) -> Move:
    words = re.findall(r"[./]|[^./\s]+", text.lower())
    if not words or words[0] not in _EXAMPLES:
        raise IllegalMove("bad-move", Message("move-unknown", verbs=", ".join(_EXAMPLES)))
    try:
        move = _from_words(words)
    except InvalidCard as error:
        raise IllegalMove("bad-move", Message("move-not-a-card", cause=error.said)) from None
    if move is None:
        example = say_list(map(repr, _EXAMPLES[words[0]]), "or")
        raise IllegalMove("bad-move", Message("move-miswritten", example=example))
    return move


def _from_words(words: list[str]) -> Move | None:
    match words:
        case ["deal"]:
            return Deal()
        case ["stop"]:
            return Stop()
        case ["join"]:
            return Join()
        case ["choose", phase]:
            return Choose(_number(phase))
        case ["draw", "deck"]:
            return Draw("deck")
        case ["draw", "discard"]:
            return Draw("discard")
        case ["lay", *cards]:
            groups = tuple(cards_named(group.split()) for group in " ".join(cards).split("/"))
            return Lay(groups) if all(groups) else None
        case ["hit", card, seat, ".", group, *end] if end in ([], ["low"], ["high"]):
            named: End | None = None if not end else "low" if end == ["low"] else "high"
            return Hit(card_named(card), _number(seat), _number(group), named)
        case ["swap", card, seat, ".", group]:
            return Swap(card_named(card), _number(seat), _number(group))
        case ["discard", card]:
            return Discard(card_named(card))
        case ["discard", card, target]:
            return Discard(card_named(card), _number(target))
    return None


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise IllegalMove("bad-move", Message("move-not-a-number", text=repr(word[:20])))
    return int(word)
