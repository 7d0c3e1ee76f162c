"""`Game`, the public API: notation and plain dicts outside, immutable states inside."""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Self, cast

from tensteps.game.dealing import new_game
from tensteps.game.position import read_position, write_position
from tensteps.game.rules import PLAYERS, read_rules
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of


class Game:
    """A game in progress. The same rules, seed and moves always give the same game."""

    def __init__(
        self, rules: Mapping[str, Any] | None = None, players: int = 2, seed: int | None = None
    ) -> None:
        """Deal the first hand. Without a seed, the shuffles cannot be foreseen."""
        if type(players) is not int or players not in PLAYERS:
            raise ValueError(f"players: a game has {min(PLAYERS)} to {max(PLAYERS)}")
        seed = secrets.randbits(256) if seed is None else seed
        self._state = new_game(read_rules({} if rules is None else rules), players, _seed(seed))

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: int = 0) -> Self:
        """Go on from a position. The seed orders the cards it does not name, and later shuffles."""
        game = cls.__new__(cls)
        game._state = read_position(position, _seed(seed))
        return game

    def legal_moves(self) -> list[str]:
        """Every move but `lay` and, where the phase can be laid, the best way to lay it."""
        return legal_moves(self._state)

    def play(self, move: str) -> None:
        """Play for the seat to move, or raise `IllegalMove` and change nothing."""
        self._state = play(self._state, read_move(move))

    def position(self) -> dict[str, Any]:
        """The whole game, hidden cards included."""
        return write_position(self._state)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What this seat may know, or a watcher if there is none."""
        seats = len(self._state.seats)
        if seat is not None and (type(seat) is not int or not 0 <= seat < seats):
            raise ValueError(f"seat: the seats are 0 to {seats - 1}")
        return cast("dict[str, Any]", view_of(self._state, seat))


def _seed(number: int) -> bytes:
    if not isinstance(number, int):
        raise ValueError("seed: expected a whole number")
    return sha256(str(number).encode()).digest()
