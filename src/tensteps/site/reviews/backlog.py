"""Games that are to be reviewed though nobody is waiting for them."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Final

from tensteps.site.history.replays import GameId

MOST_OF_ADDRESS: Final = 32  # Games.
MOST_ADDRESSES: Final = 128
RETRY_AFTER: Final = 60  # Seconds.
MOST_REMEMBERED: Final = 10_000  # Games that were tried lately.


class Backlog:
    """Addresses take turns. Within one, the latest request's games come first."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._wanted: dict[str, list[GameId]] = {}
        self._taken_at: dict[GameId, float] = {}  # The oldest first.

    def add(self, games: Sequence[GameId], address: str) -> None:
        """What there is no room for is dropped, and may be asked for again."""
        if address in self._wanted or len(self._wanted) < MOST_ADDRESSES:
            both = dict.fromkeys([*games, *self._wanted.get(address, ())])
            if wanted := list(filter(self._may_be_tried, both)):
                self._wanted[address] = wanted[:MOST_OF_ADDRESS]

    def take(self) -> GameId | None:
        """The next game. Whatever becomes of it, it is passed over for a while."""
        while self._wanted:
            address = next(iter(self._wanted))
            game, *rest = self._wanted.pop(address)
            if rest:
                self._wanted[address] = rest
            if self._may_be_tried(game):
                self._remember(game)
                return game
        return None

    def _may_be_tried(self, game: GameId) -> bool:
        return abs(self._now() - self._taken_at.get(game, inf)) >= RETRY_AFTER

    def _remember(self, game: GameId) -> None:
        self._taken_at.pop(game, None)
        self._taken_at[game] = self._now()
        if len(self._taken_at) > MOST_REMEMBERED:
            del self._taken_at[next(iter(self._taken_at))]
