"""Upgrading from each earlier revision. `test_released.py` then plays on what a release stored."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from alembic import command
from sqlalchemy import inspect

from tensteps.store import migrating
from tensteps.store.database import Unavailable
from tensteps.store.opening import open_database, open_to_read
from tensteps.store.schema import metadata

ROWS = [
    "INSERT INTO players (id, name, chips, created_at) VALUES ('a', 'Ann', 7, 1)",
    "INSERT INTO tokens (hash, player) VALUES ('h', 'a')",
    "INSERT INTO hands VALUES ('K', 1, 2, 'dealt', 'scored')",
]


@contextmanager
def served_at(db, revision):
    """Open as by a node that knows no later migration."""
    upgrade, known = command.upgrade, [each for each in migrating._REVISIONS if each <= revision]
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setattr(command, "upgrade", lambda config, _: upgrade(config, revision))
        earlier.setattr(migrating, "_REVISIONS", known)
        database = open_database(db, create=True, serving=True)
    with closing(database):
        yield database


def rows(db, query):
    with closing(open_to_read(db)) as database, database.reading() as connection:
        return connection.exec_driver_sql(query).all()


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_an_upgrade_keeps_the_rows_and_ends_with_todays_columns(db, revision):
    with served_at(db, revision) as old, old.writing() as connection:
        for statement in ROWS:
            connection.exec_driver_sql(statement)
    with closing(open_database(db)) as new, new.reading() as connection:
        for table in metadata.sorted_tables:
            stored = [column["name"] for column in inspect(connection).get_columns(table.name)]
            assert sorted(stored) == sorted(table.columns.keys())
    assert rows(db, "SELECT name, chips FROM players JOIN tokens ON player = id") == [("Ann", 7)]
    assert rows(db, "SELECT * FROM hands") == [("K", 1, 2, "dealt")]


@pytest.mark.parametrize("serving", [False, True])
def test_no_column_is_dropped_under_a_node_that_still_writes_it(db, serving):
    with served_at(db, "0002"), pytest.raises(Unavailable, match="is using it"):
        open_database(db, serving=serving)
    assert rows(db, "SELECT * FROM alembic_version") == [("0002",)]


def test_new_nodes_that_start_together_do_not_take_each_other_for_old_ones(postgresql):
    with served_at(db := postgresql.new_database(), "0002"):
        pass
    with served_at(postgresql.new_database(), "0002"), ThreadPoolExecutor(3) as threads:
        for node in list(threads.map(lambda _: open_database(db, serving=True), range(3))):
            node.close()
    assert rows(db, "SELECT * FROM alembic_version") == [(migrating._REVISIONS[-1],)]
