"""A lock that is held while the database is used."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tensteps.store.database import Unavailable


class DatabaseLock:
    """If its holder cannot use the database, those who were waiting fail too.

    Each of them would otherwise wait as long again, one after another. A failed write spares those
    who only read, because a database that is full or locked can still be read.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._read_failure: Unavailable | None = None
        self._any_failure: Unavailable | None = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        known = self._read_failure
        async with self._lock:
            if self._read_failure is not known:
                raise Unavailable(str(self._read_failure))
            try:
                yield
            except Unavailable as error:
                self._read_failure = self._any_failure = error
                raise

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[None]:
        known = self._any_failure
        async with self._lock:
            if self._any_failure is not known:
                raise Unavailable(str(self._any_failure))
            try:
                yield
            except Unavailable as error:
                self._any_failure = error
                raise
