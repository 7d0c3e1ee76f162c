"""Work that is done once for all who want it at the same time."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from tensteps.site.runtime.node import Node
from tensteps.site.runtime.work.fair_queue import busy

K = TypeVar("K")
R = TypeVar("R")


class SharedJobs(Generic[K, R]):
    """At most one job for a key. It runs in the background, so it outlasts those who wait."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._outcomes: dict[K, asyncio.Future[R | Exception]] = {}

    def __len__(self) -> int:
        return len(self._outcomes)

    def start(self, key: K, work: Callable[[], Awaitable[R]]) -> None:
        """Nothing is started if this key's job is under way, or the node is closing."""
        if key not in self._outcomes and not self._node.is_closing:
            self._outcomes[key] = asyncio.get_running_loop().create_future()
            self._node.spawn(self._run(key, work))

    async def result(self, key: K, work: Callable[[], Awaitable[R]]) -> R:
        """Start the job or join it. What it raises is raised to all who wait."""
        self.start(key, work)
        if key not in self._outcomes:
            raise busy()
        outcome = await asyncio.shield(self._outcomes[key])
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _run(self, key: K, work: Callable[[], Awaitable[R]]) -> None:
        outcome: R | Exception = busy()  # If the node closes meanwhile.
        try:
            outcome = await work()
        except Exception as error:
            outcome = error
        finally:
            self._outcomes.pop(key).set_result(outcome)
