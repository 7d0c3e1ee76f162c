"""SQLite: connecting to a file, and the lock that a server holds beside it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Engine, create_engine, event

from tensteps.store.database import CONNECTIONS, Unavailable, errors_as_unavailable
from tensteps.store.migrating import NoSite

# On macOS a plain fsync leaves data in the drive's cache. Other systems ignore the last two.
DURABLE: Final = ("synchronous=FULL", "fullfsync=ON", "checkpoint_fullfsync=ON")


@contextmanager
def file_errors_as_unavailable(path: Path) -> Iterator[None]:
    """An error that names no file is reported as being about `path`."""
    try:
        yield
    except OSError as error:
        raise Unavailable(f"{error.strerror}: {error.filename or path}") from error


def create_file(path: Path) -> None:
    with file_errors_as_unavailable(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every hidden card.


def writing_engine(path: Path, lock_wait: float) -> Engine:
    return _engine(path, "mode=rw", lock_wait, ("journal_mode=WAL", *DURABLE, "foreign_keys=ON"))


def reading_engine(path: Path, lock_wait: float, may_recover: bool) -> Engine:
    """It leaves nothing beside the file, and changes no byte unless it `may_recover`."""
    with file_errors_as_unavailable(path):
        if path.is_dir():
            raise Unavailable("it is a folder")
        if not path.exists():
            raise NoSite("there is no such file")
        logs = ["wal"] if may_recover else ["wal", "journal"]
        if any(Path(f"{path}-{log}").exists() for log in logs):
            mode = "mode=ro"  # Any other would fold the log into the file.
        elif os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
            mode = "mode=rw"  # Only this removes the -wal and -shm files that reading makes.
        else:
            mode = "immutable=1"  # Only this reads without making them.
    return _engine(path, mode, lock_wait, ("query_only=ON",))


def _engine(path: Path, mode: str, lock_wait: float, pragmas: tuple[str, ...]) -> Engine:
    def connect() -> sqlite3.Connection:
        # With no isolation level the driver begins nothing by itself; `Database` does.
        return _connect(path, mode, timeout=lock_wait, isolation_level=None)

    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, creator=connect, pool_size=CONNECTIONS, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _connect(path: Path, mode: str, **settings: Any) -> sqlite3.Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # SQLite wants a Windows share's host as part of the path.
        uri = uri.replace("file://", "file:////", 1)
    connection: sqlite3.Connection = sqlite3.connect(
        f"{uri}?{mode}", uri=True, check_same_thread=False, **settings
    )
    return connection


def claimed(path: Path) -> AbstractContextManager[None]:
    """An empty database held in a transaction: a portable lock that dies with its process."""
    refusal = "another server is using it; several need PostgreSQL"
    return _locked(path, "mode=rwc", ("PRAGMA journal_mode=OFF", "BEGIN EXCLUSIVE"), refusal)


@contextmanager
def unclaimed(path: Path) -> Iterator[Callable[[], None]]:
    """Refuse if a server has claimed the file. If the lock's file exists, keep new ones out."""
    with ExitStack() as held:

        def check() -> None:
            if os.access(f"{path}-server", os.F_OK):
                share = ("BEGIN", "SELECT * FROM sqlite_master")
                refusal = "another server is using it; stop that first"
                held.enter_context(_locked(path, "mode=ro", share, refusal))

        check()
        yield check


@contextmanager
def _locked(path: Path, mode: str, statements: tuple[str, ...], refusal: str) -> Iterator[None]:
    with errors_as_unavailable():
        lock = _connect(Path(f"{path}-server"), mode, timeout=0.5)
    with closing(lock):
        with errors_as_unavailable():
            try:
                for statement in statements:
                    lock.execute(statement)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                raise Unavailable(refusal) from None
        yield
