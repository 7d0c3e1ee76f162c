"""A lock that is held while the database is used."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from tensteps.store.database import Unavailable

Use = Literal["read", "write"]


class DatabaseLock:
    """If its holder cannot use the database, those who were waiting fail too.

    Each of them would otherwise wait as long again, one after another. A failed write spares those
    who only read, because a database that is full or locked can still be read.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        # For each use, the latest failure that those waiting for it share.
        self._failures: dict[Use, Unavailable | None] = {"read": None, "write": None}

    @asynccontextmanager
    async def held_to(self, use: Use) -> AsyncIterator[None]:
        known = self._failures[use]
        async with self._lock:
            if (failure := self._failures[use]) is not known:
                raise Unavailable(str(failure))
            try:
                yield
            except Unavailable as error:
                self._failures[use] = self._failures["write"] = error
                raise
