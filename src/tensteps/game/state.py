"""A game at one moment, hidden cards included. Immutable: a move makes a new state."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.cards import Card, Cards
from tensteps.game.groups import Group, Place
from tensteps.game.phases import Phase
from tensteps.game.rules import Rules

Step = Literal["choose", "draw", "play", "discard", "deal", "over"]
# In a matched deal the two seats draw from opposite ends of the deck: docs/matched-deal.md.
Dealing = Literal["standard", "matched"]


class Seat(Struct, frozen=True):
    cards: Cards = ()
    phase: int | None = None
    done: tuple[int, ...] = ()
    score: int = 0
    skipped: bool = False
    place: int | None = None
    groups: tuple[Group, ...] = ()

    @property
    def is_down(self) -> bool:
        """Whether it has laid its phase in this hand."""
        return bool(self.groups)

    @property
    def is_playing(self) -> bool:
        return self.place is None


class Played(Struct, frozen=True):
    """A line of the hand's log. `card` is the discard that was taken, which everyone saw."""

    seat: int
    move: str
    card: Card | None = None


class State(Struct, frozen=True):
    rules: Rules
    seed: bytes
    seats: tuple[Seat, ...]
    dealer: int
    turn: int  # At `deal`, the next dealer. It means nothing at `over`.
    step: Step
    hand: int = 1
    turns: int = 0
    playoff: bool = False
    stopping: bool = False  # The table has agreed that no more hands are dealt.
    deck: Cards = ()  # Top first.
    discards: Cards = ()  # Top last.
    log: tuple[Played, ...] = ()
    dealing: Dealing = "standard"

    @property
    def seat_to_move(self) -> Seat:
        return self.seats[self.turn]

    @property
    def is_out_of_hands(self) -> bool:
        return self.rules.hands is not None and self.hand >= self.rules.hands

    @property
    def is_last_hand(self) -> bool:
        """Whether the game ends after this hand even if nobody finishes, but for a playoff."""
        return self.stopping or self.playoff or self.is_out_of_hands

    @property
    def in_hand(self) -> bool:
        return self.step not in ("deal", "over")

    @property
    def playing(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_playing]

    def phase_of(self, seat: Seat) -> Phase | None:
        return None if seat.phase is None else self.rules.phase(seat.phase)

    def left_of(self, index: int) -> list[int]:
        """The other seats that are still playing, in the order of play from this one."""
        around = (*range(index + 1, len(self.seats)), *range(index))
        return [other for other in around if self.seats[other].place is None]

    def seats_with(self, index: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:index], seat, *self.seats[index + 1 :])

    def with_seat(self, index: int, **changes: object) -> Self:
        return replace(self, seats=self.seats_with(index, replace(self.seats[index], **changes)))

    def with_group(self, place: Place, group: Group) -> Self:
        owner, index = place
        groups = self.seats[owner].groups
        return self.with_seat(owner, groups=(*groups[:index], group, *groups[index + 1 :]))
