"""A player's progress."""

from tensteps.site.reviews.reviews import Reviews
from tensteps.site.runtime.node import Node


class Progress:
    def __init__(self, node: Node, reviews: Reviews) -> None:
        self._node = node
