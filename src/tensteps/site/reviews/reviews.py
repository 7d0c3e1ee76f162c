"""Reviewing a finished game, once."""

from tensteps.site.history.replays import GameId, Replays
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.work.fair_queue import Requester


class Reviews:
    def __init__(self, node: Node, replays: Replays) -> None:
        self._node = node

    def ask_for(self, games: list[GameId], requester: Requester) -> None:
        """Have those of these games that lack a review reviewed soon, without waiting."""
