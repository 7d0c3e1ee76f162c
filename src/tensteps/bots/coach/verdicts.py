"""What the coach says of a move, a hand and a game."""

from typing import Literal

from msgspec import Struct

from tensteps.game.messages.message import Message


class Note(Struct, frozen=True):
    """A mistake, a good find or a tip. Both moves are legal in the position before the entry."""

    hand: int  # From 1.
    index: int  # In the hand's entries.
    move: str
    better: str  # For a good find, the tempting move that it beat.
    cost: float  # In phases. For a good find, what it gained.
    reason: Message


class SeatHand(Struct, frozen=True):
    """One seat's part in one hand. It has only the notes that could be shown for the game."""

    earned: float = 0
    possible: float = 0  # What the best moves would have earned, in the decisions without a hint.
    mistakes: tuple[Note, ...] = ()
    finds: tuple[Note, ...] = ()
    tips: tuple[Note, ...] = ()
    hinted: float = 0  # What they would have earned in the others.


class SeatReview(Struct, frozen=True):
    """One seat's game. Each kind of note has the costliest first."""

    accuracy: int | None  # From 0 to 100. None if the seat decided nothing.
    mistakes: tuple[Note, ...]
    finds: tuple[Note, ...]
    tips: tuple[Note, ...]


Grade = Literal["best", "as-good", "worse"]


class Attempt(Struct, frozen=True):
    """The verdict on a move that was tried in the place of the one played."""

    grade: Grade
    best: str
    cost: float
    reason: Message
