"""The daily deal."""

from tensteps.site.history.replays import Replays
from tensteps.site.lobby import Lobby
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.rooms import Rooms


class DailyDeals:
    def __init__(self, node: Node, rooms: Rooms, lobby: Lobby, replays: Replays) -> None:
        self._node = node
