"""Opening a database by file name or URL."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final

from sqlalchemy import Engine, make_url
from sqlalchemy.exc import ArgumentError

from tensteps.store.database import Database, Unavailable
from tensteps.store.engines import postgresql, sqlite
from tensteps.store.engines.watchdog import Watchdog
from tensteps.store.migrating import NoSite, is_current, migrate, revision_of

LOCK_WAIT: Final = 2  # Seconds that a write waits for someone else's lock before it is refused.


def sqlite_file(where: str) -> Path | None:
    """The file that `where` names, or None if it is a PostgreSQL URL."""
    if where.startswith(("postgresql://", "postgres://")):
        return None
    if "://" in (name := where.removeprefix("sqlite:///")):
        raise Unavailable("expected the name of a file, or a URL that starts with postgresql://")
    return Path(name).expanduser().resolve()


def without_password(where: str) -> str:
    """`where` without its password or query, to be shown in a message."""
    try:
        return make_url(where).set(query={}).render_as_string() if "://" in where else where
    except (ArgumentError, ValueError):
        return "at that URL"


def open_database(where: str, *, create: bool = False, serving: bool = False) -> Database:
    """Open and migrate. `serving` locks out transfers, and on SQLite other servers too."""
    watchdog = Watchdog()
    with ExitStack() as cleanup, ExitStack() as migrating:
        if path := sqlite_file(where):
            try:
                # Even connecting to write would change a file that was named by mistake.
                is_old = revision_before_migration(where) is not None
            except NoSite:
                if not create:
                    raise
                sqlite.create_file(path)
                is_old = False
            if serving:
                cleanup.enter_context(sqlite.claimed(path))
            elif is_old:  # An earlier release's server must not have it migrated underneath.
                migrating.enter_context(sqlite.unclaimed(path))
            engine = sqlite.writing_engine(path, LOCK_WAIT)
        else:
            engine = postgresql.engine_for(where, watchdog, LOCK_WAIT, serving=serving)
        with _database(engine, watchdog, cleanup.pop_all()) as database:
            migrate(database, create)
    return database


def revision_before_migration(where: str) -> str | None:
    """The site's revision, if `open_database` would migrate it."""
    with closing(open_to_read(where, may_recover=True)) as site, site.reading() as connection:
        revision = revision_of(connection)
    return None if is_current(revision) else revision


def open_to_read(where: str, *, may_recover: bool = False) -> Database:
    """Open a site as it is, of any revision so far. `may_recover` undoes a half-written commit."""
    watchdog = Watchdog()
    if path := sqlite_file(where):
        engine = sqlite.reading_engine(path, LOCK_WAIT, may_recover)
    else:
        engine = postgresql.engine_for(where, watchdog, LOCK_WAIT, writing=False)
    with (
        _database(engine, watchdog, ExitStack()) as database,
        database.reading(consistent=True) as connection,
    ):
        revision_of(connection)
    return database


@contextmanager
def _database(engine: Engine, watchdog: Watchdog, cleanup: ExitStack) -> Iterator[Database]:
    """A `Database` that is closed only if the block raises."""
    cleanup.callback(engine.dispose)
    database = Database(engine, watchdog, cleanup)
    try:
        yield database
    except BaseException:
        database.close()
        raise


def unclaimed(where: str) -> AbstractContextManager[Callable[[], None]]:
    """Refuses a database that a server is using. Yields a check that none has started since."""
    path = sqlite_file(where)
    return sqlite.unclaimed(path) if path else postgresql.unclaimed(where)
