"""Games that are to be reviewed though nobody is waiting for them."""

from collections.abc import Sequence
from typing import Final

from tensteps.site.history.replays import GameId

MOST_OF_ADDRESS: Final = 32
MOST_ADDRESSES: Final = 128
MOST_TRIES: Final = 3
MOST_REMEMBERED: Final = 10_000


class Backlog:
    """Addresses take turns, and each has the games that it last asked for first."""

    def __init__(self) -> None:
        self._wanted: dict[str, list[GameId]] = {}
        self._tries: dict[GameId, int] = {}  # The oldest first.

    def add(self, games: Sequence[GameId], address: str) -> None:
        """What there is no room for is dropped, and may be asked for again."""
        if address in self._wanted or len(self._wanted) < MOST_ADDRESSES:
            both = dict.fromkeys([*games, *self._wanted.get(address, ())])
            if wanted := list(filter(self._is_open, both)):
                self._wanted[address] = wanted[:MOST_OF_ADDRESS]

    def take(self) -> GameId | None:
        """The next game. This counts as a try."""
        while self._wanted:
            address = next(iter(self._wanted))
            game, *rest = self._wanted.pop(address)
            if rest:
                self._wanted[address] = rest
            if self._is_open(game):
                self._remember(game, self._tries.get(game, 0) + 1)
                return game
        return None

    def settle(self, game: GameId) -> None:
        """It has a review, and is passed over from now on."""
        self._remember(game, MOST_TRIES)

    def _is_open(self, game: GameId) -> bool:
        return self._tries.get(game, 0) < MOST_TRIES

    def _remember(self, game: GameId, tries: int) -> None:
        self._tries[game] = tries
        if len(self._tries) > MOST_REMEMBERED:
            del self._tries[next(iter(self._tries))]
