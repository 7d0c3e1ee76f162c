"""What all the rooms of one server process share."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from typing import Any

from tensteps.site.runtime.ai_moves import AiMoves
from tensteps.site.runtime.followers.feeds import Feeds
from tensteps.site.runtime.unwatched_pace import UnwatchedPace
from tensteps.store.database import Database, Unavailable
from tensteps.store.log.writer import Log
from tensteps.table.refusals import Refusal

logger = logging.getLogger(__name__)


class Node:
    def __init__(self, database: Database, ai_delay: float, now: Callable[[], float]) -> None:
        self.name = secrets.token_hex(6)
        self.database = database
        self.ai_delay = ai_delay
        self.now = now
        self.log = Log(database, self.name)
        self.feeds = Feeds(database, self.name, self.spawn)
        self.ai_moves = AiMoves()
        self.unwatched_pace = UnwatchedPace(ai_delay)
        self.is_closing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run this in the background."""
        if self.is_closing:
            work.close()
            return
        task = asyncio.create_task(attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # In case it never started.

    def repeat(self, work: Callable[[], Coroutine[Any, Any, object]], every: float) -> None:
        async def loop() -> None:
            while True:
                await attempt(work())
                await asyncio.sleep(every)

        self.spawn(loop())

    async def close(self) -> None:
        self.is_closing = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.log.flush()
        self.ai_moves.workers.close()


async def attempt(work: Coroutine[Any, Any, object]) -> None:
    """Log a failure and go on. What was due stays due in the store, and is tried again."""
    try:
        await work
    except (Unavailable, Refusal) as reason:
        logger.debug("Put off: %s", reason)
    except Exception:
        logger.exception("Background work failed")
