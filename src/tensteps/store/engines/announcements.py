"""Nodes telling each other what is new, by PostgreSQL's NOTIFY.

Announcements can be lost across a reconnect, so a listener also re-reads the log on a timer.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from tensteps.store.database import Database, chunks, writes
from tensteps.store.engines import watchdog

if TYPE_CHECKING:
    from psycopg import AsyncConnection

_CHANNEL: Final = "tensteps"
_PER_PAYLOAD: Final = 100  # Each item is under 76 bytes, and a payload must be under 8,000.
_QUIET: Final = 5  # Seconds of silence before the listener checks that it is still connected.

logger = logging.getLogger(__name__)


class Moved(Struct, array_like=True, tag="m"):
    code: str
    rev: int


class Present(Struct, array_like=True, tag="p"):
    """The seats that have a socket open on the sending node."""

    code: str
    seats: list[int]
    hidden: list[int] = []  # Those of them whose pages are all out of sight.
    busy: list[int] = []  # Those of them whose pages are all at another game.


class Touched(Struct, array_like=True, tag="t"):
    topic: str
    rev: int


class Following(Struct, array_like=True, tag="f"):
    """Whether a player follows a topic on the sending node."""

    topic: str
    player: str
    is_here: bool


class Playing(Struct, array_like=True, tag="g"):
    """A person at a game on the sending node. A new `report` replaces that node's last one."""

    report: int
    player: str | None  # None begins a report, so that one can be empty.


class Listening(Struct, array_like=True, tag="l"):
    """The sending node has begun to listen, and has missed who is where."""


Item = Moved | Present | Touched | Following | Playing | Listening

_decode = msgspec.json.Decoder(tuple[str, list[Item]]).decode


def announce(connection: Connection, node: str, items: Sequence[Item]) -> None:
    """Tell the other nodes, if and when this transaction commits."""
    if connection.dialect.name == "postgresql":
        for some in chunks(items, _PER_PAYLOAD):
            payload = msgspec.json.encode((node, some)).decode()
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))


tell = writes(announce)


async def listen(
    database: Database, on_connect: Callable[[], object] = lambda: None
) -> AsyncIterator[tuple[str, list[Item]]]:
    """Each announcement with its sender's name, for ever. A lost connection is made again."""
    import psycopg  # Slow to import, and SQLite does without it.

    _, settings = database.engine.dialect.create_connect_args(database.engine.url)
    while True:
        try:
            connection = await psycopg.AsyncConnection.connect(**settings, autocommit=True)
            async with connection:
                await _subscribe(connection)
                on_connect()
                while True:
                    async for heard in connection.notifies(timeout=_QUIET):
                        try:
                            yield _decode(heard.payload)
                        except msgspec.DecodeError:
                            logger.warning("Ignored an announcement that this version cannot read")
                    await _subscribe(connection)  # Again, to detect a dead connection.
        except psycopg.Error:
            logger.debug("Not listening to other nodes; trying again")
            await asyncio.sleep(0.5)


async def _subscribe(connection: "AsyncConnection[Any]") -> None:
    with watchdog.duplicate(connection.fileno()) as socket:
        # The quotes tell this listener from the first release's: see `postgresql.py`.
        listening = asyncio.create_task(connection.execute(f'LISTEN "{_CHANNEL}"'))
        try:
            # If it were cancelled, psycopg would wait for a frozen server to confirm that.
            await asyncio.wait([listening], timeout=watchdog.TIME_LIMIT)
        finally:
            if not listening.done():
                watchdog.shut_down(socket)
            await asyncio.gather(listening, return_exceptions=True)
    listening.result()
