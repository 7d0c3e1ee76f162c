"""Reading tables that were halted. `log.commit.halt` keeps their snapshots and moves."""

from sqlalchemy import Connection, func, select

from tensteps.store.database import reads
from tensteps.store.log.entries import Event
from tensteps.store.schema import HALTED, events, tables


@reads
def codes(connection: Connection) -> list[str]:
    rows = select(tables.c.code).filter_by(status=HALTED).order_by(tables.c.code)
    return list(connection.scalars(rows))


@reads
def snapshot(connection: Connection, code: str) -> tuple[str, int] | None:
    """If this table is halted, its snapshot and the number of its last event."""
    last = select(func.max(events.c.rev)).filter_by(code=code).scalar_subquery()
    rows = select(tables.c.snapshot, last).where(tables.c.code == code, tables.c.status == HALTED)
    row = connection.execute(rows).first()
    return row and (row[0], row[1])


@reads
def events_after(connection: Connection, code: str, rev: int) -> list[Event]:
    rows = select(events).filter_by(code=code).where(events.c.rev > rev, events.c.kind != "halt")
    return [Event(*row) for row in connection.execute(rows.order_by(events.c.rev))]
