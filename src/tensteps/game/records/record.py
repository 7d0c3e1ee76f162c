"""What a record holds."""

from collections.abc import Iterator

from msgspec import Struct

from tensteps.game.errors import IllegalMove
from tensteps.game.score_sheet import HandResult
from tensteps.game.shuffle import commitment_to
from tensteps.game.state import Played, State
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play


class Entrant(Struct, frozen=True):
    name: str
    kind: str  # "human", or the level of an AI player.
    left: bool = False
    nonce: bytes = b""


class Hand(Struct, frozen=True):
    dealt: State
    moves: tuple[Played, ...]
    result: HandResult | None  # None if everyone left before it ended.

    def states(self) -> Iterator[State]:
        """The deal, then the state after each move, as far as today's rules allow the moves."""
        yield (state := self.dealt)
        for played in self.moves:
            try:
                state = play(state, read_move(played.move))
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
    entrants: tuple[Entrant, ...]
    hands: tuple[Hand, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)

    @property
    def is_finished(self) -> bool:
        return all(outcome.place for outcome in self.outcomes)
