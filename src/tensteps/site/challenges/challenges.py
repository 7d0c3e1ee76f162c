"""The challenges."""

from tensteps.site.lobby import Lobby
from tensteps.site.reviews.reviews import Reviews
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.rooms import Rooms


class Challenges:
    def __init__(self, node: Node, rooms: Rooms, lobby: Lobby, reviews: Reviews) -> None:
        self._node = node
