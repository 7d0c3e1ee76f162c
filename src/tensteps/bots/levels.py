"""The three levels of AI player, behind one function."""

from typing import Final, Literal

from tensteps.bots import easy, normal
from tensteps.bots.observation import Observation, read_view
from tensteps.game.turn.moves import Deal, Move
from tensteps.game.view import View

Level = Literal["easy", "normal", "expert"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "expert")


def choose(level: Level, view: View, seed: int = 0) -> str:
    """The move for the view's seat. The same arguments always give the same move."""
    return str(Deal() if view["step"] == "deal" else move(level, read_view(view), seed))


def move(level: Level, obs: Observation, seed: int = 0) -> Move:
    if level == "easy":
        return easy.move(obs, seed)
    if level == "normal":
        return normal.move(obs)
    # Imported late: only a process that thinks as the expert pays for NumPy.
    from tensteps.bots.expert import player

    return player.move(obs)
