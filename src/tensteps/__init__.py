"""Ten Steps, a rummy game of ten phases. These names are the public Python API."""

from tensteps.game.errors import IllegalMove, InvalidPosition, InvalidRules
from tensteps.public_api import Game

__all__ = ["Game", "IllegalMove", "InvalidPosition", "InvalidRules"]
