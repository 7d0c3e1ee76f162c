"""Runs of days on which a player finished the deal in time."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct


class Streak(Struct):
    """In days. The `current` one is still alive while today is yet to be finished."""

    current: int
    best: int


def streak_of(dates: Iterable[str], today: str) -> Streak:
    """`dates` are in order. They may go past `today`, for a player who has since flown west."""
    now = date.fromisoformat(today).toordinal()
    current = best = length = previous = 0
    for day in (date.fromisoformat(each).toordinal() for each in dates):
        length = length + 1 if day == previous + 1 else 1
        previous, best = day, max(best, length)
        began = day - length + 1
        if began <= now and day >= now - 1:
            current = length
    return Streak(current, best)
