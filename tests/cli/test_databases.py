"""Each command, on a database that is empty, foreign, old, newer, damaged, live or large."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import Engine, event

from tensteps.store.database import Unavailable
from tensteps.store.engines.sqlite import claimed
from tensteps.store.maintenance import copying
from tensteps.store.opening import open_database, sqlite_file, unclaimed
from tests.commands import one_line, run

RELEASED = Path(__file__).parents[1] / "fixtures" / "site-0001.db"
A_LONG_LOG = "(SELECT code FROM tables ORDER BY rev DESC LIMIT 1)"


def sql(db, *statements):
    """The rows of the last."""
    with closing(sqlite3.connect(db) if sqlite_file(db) else psycopg.connect(db)) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else None
        connection.commit()
    return rows


def state(db):
    """Enough to show that nothing was written."""
    if path := sqlite_file(db):
        return {file.name: file.read_bytes() for file in path.parent.iterdir()}
    columns = "SELECT table_name, column_name FROM information_schema.columns"
    return sorted(sql(db, f"{columns} WHERE table_schema = current_schema"))


def refusals(db, tmp_path, *commands):
    """What each command says. None may write anything."""
    before = state(db)
    words = {
        "audit": [],
        "backup": [tmp_path / "copy.db"],
        "transfer": [tmp_path / "copy.db"],
        "reset-password": ["ann"],
        "serve": ["--port", 0],
    }
    chosen = [name for name in commands or words if name != "backup" or sqlite_file(db)]
    lines = [one_line(run(name, *words[name], "--db", db)) for name in chosen]
    assert state(db) == before and not list(tmp_path.glob("copy.db*"))
    return lines


@pytest.fixture
def old(tmp_path):
    """A site as the first release left it."""
    (folder := tmp_path / "odd ?#% name").mkdir()
    return str(shutil.copyfile(RELEASED, folder / "old.db"))


@pytest.fixture
def site(old, either_db):
    assert run("transfer", either_db, "--db", old).exit_code == 0
    return either_db


@pytest.fixture
def either_db(either_db, tmp_path):
    if not sqlite_file(either_db):
        return either_db
    (folder := tmp_path / "site").mkdir()
    (folder / "site.db").touch()
    return str(folder / "site.db")


def test_only_serve_makes_a_site_in_an_empty_database(either_db, tmp_path, serve):
    for line in refusals(either_db, tmp_path, "audit", "backup", "transfer", "reset-password"):
        assert "no Ten Steps site" in line
    assert serve(db=either_db).player().balance() == (1000, 0)


@pytest.mark.parametrize("table", ["players", "alembic_version"])
def test_another_applications_database_is_left_alone(either_db, tmp_path, table):
    sql(either_db, f"CREATE TABLE {table} AS SELECT '0001' AS version_num")
    assert all("not a Ten Steps site" in line for line in refusals(either_db, tmp_path))


def test_a_site_may_share_postgresql_with_other_tables_but_not_a_file(either_db, tmp_path, serve):
    sql(either_db, "CREATE TABLE recipes (name text)")
    if sqlite_file(either_db):
        assert all("'recipes'" in line for line in refusals(either_db, tmp_path))
    else:
        refusals(either_db, tmp_path, "audit", "transfer", "reset-password")
        assert serve(db=either_db).player().balance() == (1000, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer Ten Steps"),
        ("DROP TABLE events", "the table events is missing"),
        ("ALTER TABLE events DROP COLUMN move", "the column events.move is missing"),
    ],
)
def test_every_command_refuses_a_schema_that_it_does_not_know(site, tmp_path, change, cause):
    sql(site, change)
    assert all(cause in line for line in refusals(site, tmp_path))


@pytest.mark.parametrize(
    "rows",
    [
        "events",
        "events WHERE rev = 1",
        f"events WHERE code = {A_LONG_LOG} AND rev = 5",
        f"events WHERE code = {A_LONG_LOG} AND rev > 5",
        f"tables WHERE code = {A_LONG_LOG}",
    ],
)
@pytest.mark.slow
def test_lost_rows_are_found(site, tmp_path, rows):
    sql(site, f"DELETE FROM {rows}")
    assert all("damaged" in line for line in refusals(site, tmp_path, "audit", "backup"))
    moved = run("transfer", tmp_path / "moved.db", "--db", site)
    assert moved.exit_code == 0 and "source is damaged" in moved.stderr


def test_a_table_with_no_game_may_be_half_dropped(site):
    sql(
        site,
        "INSERT INTO tables VALUES ('A', 9, 'over', NULL, '')",
        "INSERT INTO events (code, rev, game, at, kind) VALUES ('A', 9, 1, 0, 'close')",
    )
    assert run("audit", "--db", site).exit_code == 0


@pytest.mark.parametrize("name", ["events", "hands", "ix_ledger_account_id"])
def test_corrupt_pages_are_found(old, tmp_path, name):
    root = f"SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = '{name}'"
    [(page, size)] = sql(old, root)
    with Path(old).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    for line in refusals(old, tmp_path, "audit", "backup", "transfer"):
        assert "damaged" in line or "malformed" in line


def test_a_garbled_schema_is_found(old, tmp_path):
    Path(old).write_bytes(RELEASED.read_bytes().replace(b"TABLE events", b"\xffABLE events"))
    assert all("damaged" in line for line in refusals(old, tmp_path))


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("is_writable", [True, False])
def test_an_old_site_is_only_read(old, tmp_path, journal, is_writable, monkeypatch):
    sql(old, f"PRAGMA journal_mode={journal}")
    before, access = state(old), os.access
    if not is_writable:
        Path(old).chmod(0o400)  # Root takes no notice of that.
        monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK and access(path, mode))
    copy, moved = str(tmp_path / "copy.db"), str(tmp_path / "moved.db")
    for words in ["audit"], ["backup", copy], ["transfer", moved]:
        assert run(*words, "--db", old).exit_code == 0
    assert state(old) == before
    assert sql(copy, "SELECT * FROM alembic_version") == [("0001",)]
    assert sql(moved, "SELECT * FROM events") == sql(old, "SELECT * FROM events")


def test_the_log_of_a_killed_server_is_read_and_left(old, tmp_path):
    with closing(sqlite3.connect(old, isolation_level=None)) as live:
        live.executescript("PRAGMA journal_mode=WAL; UPDATE players SET name = 'Latest'")
        killed = shutil.copytree(Path(old).parent, tmp_path / "killed") / "old.db"
    before, copy = killed.read_bytes(), str(tmp_path / "copy.db")
    assert run("backup", copy, "--db", killed).exit_code == 0
    assert sql(copy, "SELECT DISTINCT name FROM players") == [("Latest",)]
    assert killed.read_bytes() == before


def test_serve_recovers_from_a_crash_outside_wal_mode(old, tmp_path):
    with closing(sqlite3.connect(old, isolation_level=None)) as live:
        live.executescript(
            "PRAGMA journal_mode=DELETE; PRAGMA cache_size=1; BEGIN; DELETE FROM events; "
            "DELETE FROM tables; DELETE FROM hands"
        )
        killed = shutil.copytree(Path(old).parent, tmp_path / "killed") / "old.db"
    assert killed.read_bytes() != Path(old).read_bytes()
    open_database(str(killed), create=True, serving=True).close()
    assert sql(str(killed), "SELECT * FROM events") == sql(old, "SELECT * FROM events")


def test_a_backup_is_synced_and_closed_before_it_takes_its_name(old, tmp_path, monkeypatch):
    copy, synced, opened = tmp_path / "copy.db", [], []
    connect, replace = sqlite3.connect, Path.replace

    def noted(name, **settings):
        opened.append((str(name), connect(name, **settings)))
        return opened[-1][1]

    def rename(partial, target):
        assert synced == [partial.stat().st_ino]
        for connection in (each for name, each in opened if partial.name in name):
            with pytest.raises(sqlite3.ProgrammingError, match="closed"):
                connection.cursor()
        replace(partial, target)

    monkeypatch.setattr(sqlite3, "connect", noted)
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    monkeypatch.setattr(Path, "replace", rename)
    copying.back_up(Path(old), copy)
    assert synced == [copy.stat().st_ino, tmp_path.stat().st_ino]


def test_a_backup_destroys_nothing_and_inherits_no_log(old, tmp_path):
    source = Path(old).rename(tmp_path / "copy.db.partial")
    (tmp_path / "served.db-wal").touch()
    for name, cause in ("copy.db", "needs the name"), ("served.db", "exists"), ("no/a", "No such"):
        with pytest.raises(Unavailable, match=cause):
            copying.back_up(source, tmp_path / name)
    assert source.read_bytes() == RELEASED.read_bytes()


def test_a_transfer_refuses_a_live_source_or_target(either_db, old, tmp_path, serve, postgresql):
    serve(db=postgresql.new_database())  # Another site's node is not in the way.
    server = serve(db=either_db)
    for source, target in (either_db, tmp_path / "copy.db"), (old, either_db):
        line = one_line(run("transfer", target, "--db", source))
        assert "another server" in line and "copy.db" not in line and "old.db" not in line
    server.stop()
    assert run("transfer", either_db, "--db", old).exit_code == 0


def test_a_server_cannot_start_during_a_transfer(either_db):
    open_database(either_db, create=True, serving=True).close()
    with unclaimed(either_db), pytest.raises(Unavailable, match="is using it"):
        open_database(either_db, serving=True)


@pytest.mark.parametrize("either_db", ["postgresql"], indirect=True)
def test_a_node_of_the_first_release_is_noticed_even_if_it_starts_late(site, tmp_path, monkeypatch):
    copy, check_unused = str(tmp_path / "copy.db"), copying.check_unused
    with psycopg.connect(site, autocommit=True) as node:

        def start_node(connection):
            node.execute("LISTEN tensteps")
            check_unused(connection)

        monkeypatch.setattr(copying, "check_unused", start_node)
        for _ in ("late", "from the start"):
            line = one_line(run("transfer", copy, "--db", site))
            assert "another server" in line and "postgresql://" in line
    assert sql(copy, "SELECT count(*) FROM events") == [(0,)]


def test_a_site_named_as_the_target_by_mistake_is_not_migrated(site, old):
    before = state(old)
    assert "already holds a site" in one_line(run("transfer", old, "--db", site))
    assert state(old) == before


def test_a_row_that_postgresql_cannot_hold_is_blamed_on_the_source(old, postgresql):
    sql(old, "UPDATE events SET seat = 'first' WHERE rev = 2")
    line = one_line(run("transfer", url := postgresql.new_database(), "--db", old))
    assert "old.db" in line and "events" in line
    assert sql(url, "SELECT count(*) FROM players") == [(1,)]


@pytest.mark.parametrize("either_db", ["postgresql"], indirect=True)
def test_a_transfer_streams_and_outlasts_the_time_limits(site, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "_ROWS_AT_ONCE", 50)
    fetches = []

    def slow_target(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO events") and not fetches:
            fetches.extend(sql(site, "SELECT query FROM pg_stat_activity WHERE query ~ '^FETCH'"))
            time.sleep(0.6)

    event.listen(Engine, "before_cursor_execute", slow_target)
    try:
        hasty = f"{site}%20-cidle_in_transaction_session_timeout%3D300"
        assert run("transfer", copy := str(tmp_path / "copy.db"), "--db", hasty).exit_code == 0
    finally:
        event.remove(Engine, "before_cursor_execute", slow_target)
    assert int(fetches[0][0].split()[2]) <= 50
    assert sql(copy, "SELECT count(*) FROM events") == sql(site, "SELECT count(*) FROM events")


@pytest.mark.parametrize("command", [["resume"], ["reset-password", "ann"]])
def test_no_command_migrates_a_file_under_an_earlier_releases_server(old, command):
    with claimed(Path(old)):
        assert "another server is using it" in one_line(run(*command, "--db", old))
    assert sql(old, "SELECT * FROM alembic_version") == [("0001",)]


def test_a_transfer_from_the_first_release_starts_every_guests_days(site):
    assert sql(site, "SELECT count(*) FROM players WHERE seen_at IS NULL") == [(0,)]


@pytest.mark.parametrize("table", ["hands", "games", "sitting"])
def test_an_emptied_table_is_found(site, tmp_path, table):
    sql(site, f"DELETE FROM {table}")
    for line in refusals(site, tmp_path, "audit", "backup"):
        assert f"rows of {table} are missing" in line
