"""Other processes, for work that would hold up every table if the event loop did it."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

R = TypeVar("R")

logger = logging.getLogger(__name__)


class Workers:
    """They start on first use, and are replaced if an answer takes over `time_limit` seconds."""

    def __init__(self, count: int, time_limit: float) -> None:
        self.queued = 0
        self._count = count
        self._time_limit = time_limit
        self._pool: ProcessPoolExecutor | None = None

    async def ask(self, work: Callable[..., R], *arguments: object, queue: int) -> R | None:
        """The answer, or None if `queue` others are waiting or the workers have failed."""
        if self.queued >= queue:
            return None
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, spawn, initializer=_tie_to_parent)
        pool = self._pool
        self.queued += 1
        try:
            async with asyncio.timeout(self._time_limit):
                return await asyncio.wrap_future(pool.submit(work, *arguments))
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                logger.warning("Workers stopped answering, and will be replaced")
                self.close()
            return None
        finally:
            self.queued -= 1

    def close(self) -> None:
        """End the workers at once. They hold nothing, and a stuck one would never end by itself."""
        if self._pool:
            # `kill_workers` does this from Python 3.14 on.
            for worker in list(self._pool._processes.values()):
                worker.kill()
            self._pool.shutdown(wait=False)
            self._pool = None


def _tie_to_parent() -> None:
    """Leave Ctrl-C to the server, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=follow, daemon=True).start()
