"""Set games: the daily deal and the challenges, whose terms the site sets for one player."""

from typing import NamedTuple

from msgspec.structs import replace

from tensteps.bots.levels import Level
from tensteps.table.faces import default_face
from tensteps.table.model import Chair, Change, Daily, Player, Terms, new_change
from tensteps.table.play import starting
from tensteps.table.seats import seating
from tensteps.table.terms import check_terms


class Rival(NamedTuple):
    level: Level
    name: str  # One of the cast's.


class SetGame(NamedTuple):
    """A daily deal or a challenge. The player has seat 0, and the rivals follow in order."""

    terms: Terms
    rivals: tuple[Rival, ...]
    daily: Daily | None = None
    challenge: int | None = None
    secret: bytes | None = None  # A new one if none is given.


def open_started(now: float, player: Player, game: SetGame) -> Change:
    """A table with no waiting room: its first event deals the first hand."""
    chairs = (Chair("human", player.name, player.id), *(Chair(*rival) for rival in game.rivals))
    # Nobody may join, and no clock may bring a stand-in.
    terms = replace(game.terms, public=False, clock=None, hints_for=())
    check_terms(terms, len(chairs))
    table = seating.new_table(terms, chairs, host=0)
    table = replace(table, daily=game.daily, challenge=game.challenge)
    table = replace(table, secret=game.secret or table.secret)
    table = table.with_face(0, player.face or default_face(player.id))
    return new_change(starting.started(table, now), now, "start", 0)
