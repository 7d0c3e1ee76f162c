"""A move with a reason: the expert's, or a simple one for a beginner."""

from typing import NamedTuple

from tensteps.bots import levels
from tensteps.bots.hints import simple
from tensteps.bots.hints.reasons import reason
from tensteps.bots.observation import read_view
from tensteps.game.messages.message import Message
from tensteps.game.turn.moves import Deal
from tensteps.game.view import View


class Hint(NamedTuple):
    move: str
    reason: Message


def hint(view: View) -> Hint:
    """Raises ValueError if the view is a watcher's, or the game is over."""
    if view["step"] == "deal":
        return Hint(str(Deal()), Message("hint-deal"))
    obs = read_view(view)
    move = levels.move("expert", obs)
    return Hint(str(move), reason(obs, move))


def simple_hint(view: View) -> Hint:
    """For a seat that is to move in a hand."""
    obs = read_view(view)
    move = simple.move(obs)
    return Hint(str(move), simple.reason(obs, move))
