"""The figures that an audit compares, all read at one instant."""

from typing import NamedTuple

from sqlalchemy import func, select

from tensteps.store.database import Database
from tensteps.store.schema import ledger, players, reserves, tables


class Books(NamedTuple):
    balances: dict[str, int]
    ledger_sums: dict[str, int]
    reserves: dict[tuple[str, str], int]  # By table and player.
    playing: dict[str, str]  # The snapshot of each table in play.


def read_books(database: Database) -> Books:
    sums = select(ledger.c.account, func.sum(ledger.c.amount)).group_by(ledger.c.account)
    playing = select(tables.c.code, tables.c.snapshot).where(tables.c.status == "playing")
    with database.reading(consistent=True) as connection:
        run = connection.execute
        return Books(
            {row.id: row.chips for row in run(select(players.c.id, players.c.chips))},
            {account: int(total) for account, total in run(sums)},
            {(row.code, row.player): row.amount for row in run(select(reserves))},
            {row.code: row.snapshot for row in run(playing)},
        )
