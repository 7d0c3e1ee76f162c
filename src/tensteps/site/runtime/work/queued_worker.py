"""One other process, whose time is shared evenly among visitors."""

from collections.abc import Callable
from typing import TypeVar

from tensteps.site.runtime.work.fair_queue import FairQueue, busy
from tensteps.site.runtime.work.workers import Workers

R = TypeVar("R")


class QueuedWorker(FairQueue):
    def __init__(self, most_of_address: int, most: int, longest_step: float) -> None:
        super().__init__(most_of_address, most)
        self._workers = Workers(1, longest_step)

    async def ask(self, work: Callable[..., R], *arguments: object) -> R:
        """Only within a step."""
        if (answer := await self._workers.ask(work, *arguments, queue=1)) is None:
            raise busy()
        return answer

    def close(self) -> None:
        self._workers.close()
