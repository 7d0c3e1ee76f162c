"""What stands between a node and its database: PgBouncer, encodings, settings and the driver."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from tensteps.store.engines import postgresql as connecting
from tensteps.store.opening import open_database
from tests.commands import one_line, run
from tests.ports import free_port
from tests.positions import opening
from tests.serving import next_frame, until


@pytest.fixture
def db(postgresql):
    return postgresql.new_database()


@pytest.fixture
def pgbouncer(postgresql, tmp_path):
    """The URL of an empty database, through PgBouncer in session mode."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        pytest.skip("PgBouncer is not installed")
    port, name = free_port(), urlsplit(postgresql.whole_database()).path
    (settings := tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgresql.port} user=tensteps\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    user = ["--user", "postgres"] if os.geteuid() == 0 else []  # It refuses to run as root.

    def is_listening():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "--quiet", *user, settings]) as process:
        try:
            until(is_listening)
            yield f"postgresql://tensteps@127.0.0.1:{port}{name}"
        finally:
            process.kill()


def setting(db, ask):
    with closing(open_database(db, create=True)) as database, database.reading() as connection:
        return connection.exec_driver_sql(ask).scalar()


def test_two_nodes_play_through_pgbouncer(pgbouncer, serve, tmp_path):
    east, west = serve(db=pgbouncer), serve(db=pgbouncer)
    ann, bob = east.player("Ann"), west.player("Bob")
    code = east.table_at(opening(2), [ann, bob], stake=10)
    with bob.socket(code) as his:
        next_frame(his)
        ann.play(code, "draw deck")
        assert next_frame(his)["seq"] == 1
    assert setting(pgbouncer, "SHOW lock_timeout") == "2s"
    assert run("audit", "--db", pgbouncer).exit_code == 0
    transfer = ["transfer", tmp_path / "moved.db", "--db", pgbouncer]
    assert "another server" in one_line(run(*transfer))
    east.stop(), west.stop()
    assert "Copied 2 players" in run(*transfer).stdout


def test_the_options_in_a_url_stand(db):
    url = f"{db}%20-clock_timeout%3D7s"
    assert setting(url, "SHOW lock_timeout") == "7s"
    assert setting(url, "SHOW idle_in_transaction_session_timeout") == "5s"


def test_any_name_can_be_kept_in_sql_ascii(postgresql, serve):
    player = serve(db=postgresql.whole_database("SQL_ASCII")).player("Zoë 李")
    assert player.get("/api/me")["name"] == "Zoë 李"


def test_a_site_in_latin1_is_refused_and_can_be_moved_out(postgresql, monkeypatch, tmp_path):
    url, moved = postgresql.whole_database("LATIN1"), str(tmp_path / "moved.db")
    with monkeypatch.context() as first_release:
        first_release.setattr(connecting, "_check_encoding", lambda _: None)
        open_database(url, create=True).close()
    with psycopg.connect(url) as connection:
        connection.execute("UPDATE players SET name = 'Zoë'")
    assert "LATIN1" in one_line(run("serve", "--port", 0, "--db", url))
    assert run("transfer", moved, "--db", url).exit_code == 0
    assert setting(moved, "SELECT name FROM players") == "Zoë"


@pytest.mark.parametrize("pragma", ["fullfsync", "checkpoint_fullfsync"])
def test_sqlite_is_told_to_flush_the_drive_on_macos(tmp_path, pragma):
    assert setting(str(tmp_path / "site.db"), f"PRAGMA {pragma}") == 1


def test_only_postgresql_needs_its_driver(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    site = str(tmp_path / "site.db")
    assert setting(site, "SELECT id FROM players") == "house"
    url = f"postgresql://ann:hunter2@127.0.0.1:{free_port()}/cards"
    for words in ["serve", "--port", 0, "--db", url], ["transfer", url, "--db", site]:
        line = one_line(run(*words))
        assert "pip install" in line and "libpq" in line and "hunter2" not in line
