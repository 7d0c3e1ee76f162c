"""Each day's deal and its par. Both are written once, by whichever node is first."""

from typing import NamedTuple

from sqlalchemy import Connection, select, text, update

from tensteps.store.database import reads, writes
from tensteps.store.schema.daily import daily_deals

_ADD = text(
    "INSERT INTO daily_deals (date, secret, rules, rival_level, rival_name, par)"
    " VALUES (:date, :secret, :rules, :rival_level, :rival_name, :par) ON CONFLICT DO NOTHING"
)


class StoredDeal(NamedTuple):
    date: str
    secret: str
    rules: str
    rival_level: str
    rival_name: str
    par: int | None


@reads
def of_date(connection: Connection, date: str) -> StoredDeal | None:
    row = connection.execute(select(daily_deals).filter_by(date=date)).first()
    return StoredDeal._make(row) if row else None


@writes
def offer(connection: Connection, deal: StoredDeal) -> StoredDeal:
    """Store this, unless the day has a deal already. Returns the one that counts."""
    connection.execute(_ADD, deal._asdict())
    return StoredDeal._make(connection.execute(select(daily_deals).filter_by(date=deal.date)).one())


@writes
def offer_par(connection: Connection, date: str, par: int) -> None:
    """A node of another release may have another expert, so the first par stands."""
    connection.execute(update(daily_deals).filter_by(date=date, par=None).values(par=par))


@reads
def par_of(connection: Connection, date: str) -> int | None:
    par: int | None = connection.scalar(select(daily_deals.c.par).filter_by(date=date))
    return par
