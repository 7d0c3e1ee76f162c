"""The seal on a daily deal: everyone gets the same cards, so none may be shown while it is played.

Until its date is over everywhere, only its player sees its table. Not even they get what tells the
cards that they did not see: its secret, record, replay or luck.
"""

from calendar import timegm
from typing import Final

from tensteps.game.messages.message import Message
from tensteps.table.model import TableInfo
from tensteps.table.refusals import Forbidden

_DATE_LASTS: Final = 36 * 3600  # Seconds from the start of a date in UTC to its end at UTC-12.


def opens_at(date: str) -> float:
    """When this date, as YYYY-MM-DD, is over everywhere."""
    year, month, day = map(int, date.split("-"))
    return timegm((year, month, day, 0, 0, 0)) + _DATE_LASTS


def is_sealed(table: TableInfo, now: float) -> bool:
    return table.daily is not None and now < opens_at(table.daily.date)


def require_visible(table: TableInfo, player: str | None, now: float) -> None:
    """A player who has left the game is still its player."""
    if is_sealed(table, now) and not (player and any(c.player == player for c in table.chairs)):
        raise Forbidden("sealed", Message("refused-sealed-table"))


def require_open(table: TableInfo, now: float) -> None:
    if is_sealed(table, now):
        raise Forbidden("sealed", Message("refused-sealed-cards"))
