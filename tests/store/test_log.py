import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tensteps.store import players, tables
from tensteps.store.database import Unavailable
from tensteps.store.log.entries import Checkpoint, Chips, Entry, Event, Result
from tensteps.store.log.writer import Log
from tensteps.store.opening import open_database
from tensteps.store.schema import metadata
from tensteps.table.model import Player


@pytest.fixture
def database(db):
    with closing(open_database(db, create=True)) as opened:
        asyncio.run(players.add(opened, Player("ann", "Ann"), "token", grant=100, at=0))
        yield opened


def entry(code, rev=1, **chips):
    chips = Chips(**{"payments": {}, "reason": "place", "reserves": {}, "is_new": True} | chips)
    return Entry(
        Event(code, rev, 1, 0, "test", None, None), 5, Checkpoint("", "", False, None, chips)
    )


def outcomes(database, *entries):
    """The name of what each raises, when all share a commit."""

    async def append():
        log = Log(database, "node")
        return await asyncio.gather(*map(log.append, entries), return_exceptions=True)

    return [error and type(error).__name__ for error in asyncio.run(append())]


def account(database):
    found = asyncio.run(players.account(database, "ann"))
    return found.chips, found.reserved


def test_a_conflict_pays_nothing_and_does_not_sink_its_batch(database):
    paid = {"payments": {"ann": 1}}
    assert outcomes(database, entry("A", **paid)) == [None]
    batch = entry("A", **paid), entry("B", **paid), entry("B", **paid), entry("A", 2, **paid)
    assert outcomes(database, *batch) == ["RevConflict", None, "RevConflict", None]
    assert account(database) == (103, 0)


def test_one_batch_cannot_reserve_a_balance_twice(database):
    batch = [entry(code, reserves={"ann": 60}) for code in "AB"]
    assert outcomes(database, *batch) == [None, "Unfunded"]
    assert account(database) == (100, 60)
    assert asyncio.run(tables.due(database, by=10, most=9)) == ["A"]
    assert outcomes(database, entry("B", reserves={"ann": 40})) == [None]


def test_an_entry_that_the_database_rejects_fails_alone(database):
    batch = entry("A"), entry("B", payments={"nobody": 1}), entry("C")
    assert outcomes(database, *batch) == [None, "IntegrityError", None]


def test_the_migrations_arrive_at_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_later_release_is_refused(database, db):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="newer Ten Steps"):
        open_database(db)


def test_events_and_results_list_their_fields_in_the_order_of_their_columns():
    assert list(Event._fields) == metadata.tables["events"].columns.keys()
    assert list(Result._fields) == metadata.tables["results"].columns.keys()
