"""The dates that can be played. Each is some player's own, so a day lasts 50 hours in all."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Final

from tensteps.game.messages.message import Message
from tensteps.table.refusals import Invalid, NotFound, NotNow

FIRST_DATE: Final = "1970-01-01"  # Looking at a day stores its deal, so the days must be few.
_EARLIEST_ZONE: Final = 14 * 3600  # UTC+14, where each date begins.
_FORM: Final = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")  # Python would also read 2027-W01-1.


def utc_date(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def days_before(day: str, count: int) -> str:
    return (date.fromisoformat(day) - timedelta(count)).isoformat()


def begun_date(asked: str | None, now: float) -> str:
    """The date that was asked for, or else UTC's, if it has begun somewhere."""
    if asked is None:
        return utc_date(now)
    if not _is_date(asked):
        raise Invalid("bad-date", Message("refused-daily-bad-date", example=utc_date(now)))
    if asked < FIRST_DATE:
        raise NotFound("no-such-deal", Message("refused-daily-too-old", first=FIRST_DATE))
    if asked > (latest := utc_date(now + _EARLIEST_ZONE)):
        raise NotNow("not-yet", Message("refused-daily-not-yet", latest=latest))
    return asked


def _is_date(text: str) -> bool:
    with suppress(ValueError):
        return bool(_FORM.fullmatch(text) and date.fromisoformat(text))
    return False
