"""How many players have finished a day's deal with each margin."""

from typing import Final

from sqlalchemy import Connection, func, select, text

from tensteps.store.database import reads
from tensteps.store.schema.daily import daily_tallies

_LOCK: Final = 0xDA117  # Any number, so long as all nodes use it.
_ADD: Final = text(
    "INSERT INTO daily_tallies (date, margin, players) VALUES (:date, :margin, 1)"
    " ON CONFLICT (date, margin) DO UPDATE SET players = daily_tallies.players + 1"
)


def add(connection: Connection, date: str, margin: int) -> None:
    if connection.dialect.name == "postgresql":
        # A batch adds its results in any order, so two nodes could deadlock on the rows alone.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    connection.execute(_ADD, {"date": date, "margin": margin})


@reads
def of_date(connection: Connection, date: str) -> dict[int, int]:
    rows = select(daily_tallies.c.margin, daily_tallies.c.players).filter_by(date=date)
    return {row.margin: row.players for row in connection.execute(rows)}
