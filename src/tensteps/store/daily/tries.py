"""A player's tries. `TryBegun` and `TryEnded` are committed with their tables' events."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from tensteps.store.daily import tallies
from tensteps.store.database import reads
from tensteps.store.schema.daily import daily_deals, daily_tries

# "late" is a try that was played to its end only after its day was over.
TryStatus = Literal["playing", "finished", "left", "late"]


class TryKey(NamedTuple):
    player: str
    date: str
    practice: bool


class Try(NamedTuple):
    date: str
    practice: bool
    code: str
    status: TryStatus
    margin: int | None
    par: int | None


class AlreadyOpened(Exception):
    """Another request has opened this player's table for the day. Nothing was written."""


class TryBegun(NamedTuple):
    key: TryKey
    code: str

    def refusal(self, connection: Connection) -> AlreadyOpened | None:
        """The player is locked, so of two requests on any nodes the second sees the first."""
        status = connection.scalar(select(daily_tries.c.status).filter_by(**self.key._asdict()))
        is_free = status is None or (self.key.practice and status != "playing")
        return None if is_free else AlreadyOpened()

    def write(self, connection: Connection) -> None:
        key = self.key._asdict()
        if self.key.practice:
            connection.execute(delete(daily_tries).filter_by(**key))
        connection.execute(insert(daily_tries).values(**key, code=self.code, status="playing"))


class TryEnded(NamedTuple):
    key: TryKey
    code: str
    status: TryStatus
    margin: int | None

    def refusal(self, connection: Connection) -> None:
        return None

    def write(self, connection: Connection) -> None:
        row = update(daily_tries).filter_by(**self.key._asdict(), code=self.code, status="playing")
        ended = connection.execute(row.values(status=self.status, margin=self.margin)).rowcount
        if ended and self.status == "finished" and not self.key.practice:
            assert self.margin is not None
            tallies.add(connection, self.key.date, self.margin)


@reads
def between(connection: Connection, player: str, first: str, last: str) -> list[Try]:
    """By date, with a day's practice after its try."""
    rows = (
        select(*daily_tries.c[Try._fields[:-1]], daily_deals.c.par)
        .join(daily_deals)
        .where(daily_tries.c.player == player, daily_tries.c.date.between(first, last))
        .order_by(daily_tries.c.date, daily_tries.c.practice)
    )
    return list(map(Try._make, connection.execute(rows)))


@reads
def counted_dates(connection: Connection, player: str) -> list[str]:
    """The days whose deal this player finished in time, in order."""
    rows = select(daily_tries.c.date).filter_by(player=player, practice=False, status="finished")
    return list(connection.scalars(rows.order_by(daily_tries.c.date)))
