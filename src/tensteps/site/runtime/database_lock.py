"""A lock that is held while the database is used."""

import asyncio

from tensteps.store.database import Unavailable


class DatabaseLock:
    """If its holder cannot use the database, those who were waiting fail too.

    Each of them would otherwise wait as long again, one after another.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._failure: Unavailable | None = None

    async def __aenter__(self) -> None:
        known = self._failure
        await self._lock.acquire()
        if self._failure is not known:
            self._lock.release()
            raise Unavailable(str(self._failure))

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, Unavailable):
            self._failure = error
        self._lock.release()
