"""PostgreSQL: connecting to it, and telling whether a node is serving from it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Final

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import ConnectionPoolEntry

from tensteps.store.database import CONNECTIONS, Unavailable, errors_as_unavailable
from tensteps.store.engines.watchdog import SOCKET, Watchdog, duplicate

_TRIES: Final = 10  # The sessions of a node that has just stopped take a moment to end.
_DEFAULTS: Final = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
# Set by SQL, as PgBouncer refuses the `options` parameter. A value that the user gave there wins.
_SET: Final = """
    SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND source <> 'client'
"""
# An advisory lock for each schema, which may hold a site. All connections of its nodes share it.
_SITE_LOCK: Final = "2118483606, (SELECT oid::int FROM pg_namespace WHERE nspname = current_schema)"
# Other nodes' sessions, except those of nodes that are starting and wait for their turn to migrate.
_SERVING: Final = f"""
    SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND mode = 'ShareLock'
    AND (classid::int, objid::int) = ({_SITE_LOCK}) AND pid <> pg_backend_pid()
    EXCEPT SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted
"""
# The first release takes no such lock, but is always listening. If this role may not see
# that, any session of the tables' owner counts.
_FIRST_RELEASE: Final = """
    SELECT 1 FROM pg_stat_activity, pg_class
    WHERE datname = current_database() AND pg_class.oid = to_regclass('timers')
    AND (query = 'LISTEN tensteps' OR query = '<insufficient privilege>' AND usesysid = relowner)
"""


def engine_for(
    where: str, watchdog: Watchdog, lock_wait: float, *, writing: bool = True, serving: bool = False
) -> Engine:
    # A node that hangs in a transaction must not hold tables up.
    settings = {"lock_timeout": f"{lock_wait}s", "idle_in_transaction_session_timeout": "5s"}
    options = {} if writing else {"postgresql_readonly": True}
    engine = _engine(where, pool_size=CONNECTIONS, execution_options=options)

    @event.listens_for(engine, "connect", insert=True)
    def configure(connection: Any, entry: ConnectionPoolEntry) -> None:
        entry.info[SOCKET] = duplicate(connection.fileno())
        watchdog.watch(entry.info[SOCKET])
        try:
            for name, value in settings.items():
                connection.execute(_SET, (value, name))
            if writing:
                _check_encoding(connection.execute("SHOW server_encoding").fetchone()[0])
            share = f"SELECT pg_try_advisory_lock_shared({_SITE_LOCK})"
            if serving and connection.execute(share).fetchone()[0] is False:
                raise Unavailable("a transfer is using it")
            connection.commit()
        except BaseException:
            close(connection, entry)
            connection.close()
            raise

    @event.listens_for(engine, "close")
    def close(_: Any, entry: ConnectionPoolEntry) -> None:
        if socket := entry.info.pop(SOCKET, None):
            socket.close()

    return engine


def _engine(where: str, **settings: Any) -> Engine:
    try:
        url = make_url(where).set(drivername="postgresql+psycopg")
        url = url.set(query={**_DEFAULTS, **url.query, "client_encoding": "UTF8"})
        return create_engine(url, hide_parameters=True, **settings)
    except (ArgumentError, ValueError):
        raise Unavailable("the URL should look like postgresql://user@host:5432/name") from None
    except ImportError:
        raise Unavailable(
            "PostgreSQL needs psycopg and libpq: run pip install 'psycopg[binary]', or where that "
            "has no build, pip install psycopg and install the system's libpq (libpq5 on Debian)"
        ) from None


def _check_encoding(encoding: str) -> None:
    if encoding not in ("UTF8", "SQL_ASCII"):  # The second stores whatever bytes it is given.
        raise Unavailable(
            f"its encoding is {encoding}, and names need UTF-8: make a database with "
            "createdb -E UTF8 -T template0, and if this one holds a site, transfer it there"
        )


@contextmanager
def unclaimed(where: str) -> Iterator[Callable[[], None]]:
    """Refuse if a node is serving this site. Nodes later than 0.1.0 are then kept out."""
    with errors_as_unavailable():
        connection = _engine(where, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect()
    with connection:
        with errors_as_unavailable():
            connection.exec_driver_sql(_SET, ("0", "idle_session_timeout"))
        _check_alone(connection)
        yield partial(_check_alone, connection)


def check_no_earlier_node(connection: Connection, may_be_first: bool) -> None:
    """Refuse to migrate under a running node, which checked the revision only when it started."""
    running = _FIRST_RELEASE if may_be_first else _SERVING
    for _ in range(_TRIES):
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        if not connection.exec_driver_sql(running).first():
            return
        time.sleep(0.05)
    raise Unavailable("a server of an earlier release is using it; stop that before upgrading")


@errors_as_unavailable()
def _check_alone(connection: Connection) -> None:
    run = connection.exec_driver_sql
    for _ in range(_TRIES):
        is_held = run(f"SELECT pg_try_advisory_lock({_SITE_LOCK})").scalar() is False
        if not (is_held or run(_FIRST_RELEASE).first()):
            return
        time.sleep(0.05)
    raise Unavailable("another server is using it; stop that first")
