"""The errors that the rules raise. Each is put into words only when someone reads it."""

from functools import cached_property
from typing import Any, Literal

from tensteps.game.messages.message import Message

Reason = Literal[
    "bad-move",
    "wrong-step",
    "not-in-hand",
    "cannot-take",
    "already-down",
    "not-the-phase",
    "not-down",
    "no-such-group",
    "own-groups-only",
    "does-not-fit",
    "bad-target",
    "bad-phase",
    "no-swaps",
    "table-full",
]


class GameError(ValueError):
    """`said` can be worded in any language. `message`, `args` and `str(error)` are English."""

    def __init__(self, message: str | Message) -> None:
        self.said = message if isinstance(message, Message) else Message("verbatim", text=message)

    @cached_property
    def message(self) -> str:
        return str(self.said)

    @cached_property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        return (self.message,)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.args))})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.said,), self.__dict__


class IllegalMove(GameError):
    """A refused move: `code` is the reason for a program, `message` the sentence for a player."""

    def __init__(self, code: Reason, message: str | Message) -> None:
        super().__init__(message)
        self.code = code

    @cached_property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        return self.code, self.message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.said), self.__dict__


class InvalidRules(GameError):
    """Rules that no table can play. The message names the field at fault."""


class InvalidPosition(GameError):
    """A position that no game can be in. The message names the field at fault."""


class InvalidPhase(GameError):
    """Text that is not a phase, or a phase that is too large or too small."""


class InvalidCard(GameError):
    """Text that names no card."""
