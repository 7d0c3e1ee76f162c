"""What a record holds."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from tensteps.game.errors import IllegalMove
from tensteps.game.score_sheet import HandResult
from tensteps.game.shuffle import commitment_to
from tensteps.game.state import Dealing, Played, State
from tensteps.game.turn.moves import Stop, read_move
from tensteps.game.turn.play import play


class Entrant(Struct, frozen=True):
    name: str
    kind: str  # "human", or the level of an AI player.
    left: bool = False
    nonce: bytes = b""


class Takeover(Struct, frozen=True):
    seat: int
    entrant: Entrant


Entry: TypeAlias = Played | Stop | Takeover


class Hand(Struct, frozen=True):
    dealt: State
    entries: tuple[Entry, ...]  # All that happened from this deal to the next.
    result: HandResult | None  # None if everyone left before it ended.
    joined: tuple[Entrant, ...] = ()  # Those for whom the last seats were added at this deal.

    @property
    def moves(self) -> list[Played]:
        return [entry for entry in self.entries if isinstance(entry, Played)]

    @property
    def new_seats(self) -> list[tuple[int, Entrant]]:
        return list(enumerate(self.joined, start=len(self.dealt.seats) - len(self.joined)))

    def split(self) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
        """The entries during the hand, and those after its last move."""
        end = len(self.entries)
        while self.result and end and not isinstance(self.entries[end - 1], Played):
            end -= 1
        return self.entries[:end], self.entries[end:]

    def states(self) -> Iterator[State]:
        """The deal, then the state after each entry, as far as today's rules allow the moves."""
        yield (state := self.dealt)
        for entry in self.entries:
            try:
                if isinstance(entry, Played):
                    state = play(state, read_move(entry.move))
                elif isinstance(entry, Stop):
                    state = play(state, entry)
            except IllegalMove:
                return
            yield state


class Outcome(Struct, frozen=True):
    place: int | None
    done: int
    score: int


class Record(Struct, frozen=True):
    table: str
    game: int
    ended: str
    secret: bytes
    entrants: tuple[Entrant, ...]  # Whoever started in each of the starting seats.
    hands: tuple[Hand, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)

    @property
    def dealing(self) -> Dealing:
        return self.hands[0].dealt.dealing

    @property
    def last_holders(self) -> list[Entrant]:
        """Who had each seat at the end."""
        holders = list(self.entrants)
        for hand in self.hands:
            holders += hand.joined
            for entry in hand.entries:
                if isinstance(entry, Takeover):
                    holders[entry.seat] = entry.entrant
        return holders

    @property
    def latecomers(self) -> list[Entrant]:
        """Those who joined or took a seat over, in the order that they came."""
        late: list[Entrant] = []
        for hand in self.hands:
            late += hand.joined
            late += (entry.entrant for entry in hand.entries if isinstance(entry, Takeover))
        return late

    @property
    def is_finished(self) -> bool:
        return all(outcome.place for outcome in self.outcomes)
