"""Long work on the event loop, cut into slices so that moves are played in between.

A thread would not do: it holds the GIL, which the loop must then win back after each system call.
"""

import asyncio
from collections.abc import Iterable
from functools import lru_cache
from time import perf_counter
from typing import Final, TypeVar

T = TypeVar("T")

SLICE: Final = 0.001  # Seconds.


@lru_cache(maxsize=16)
def _queue_of(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


async def next_slice() -> None:
    """Wait in one queue with all sliced work, so that a turn of the loop runs one slice at most."""
    async with _queue_of(asyncio.get_running_loop()):
        await asyncio.sleep(0)


async def collect(items: Iterable[T]) -> list[T]:
    """`list(items)` for a generator that is slow as a whole, but quick for each item."""
    found, until = [], perf_counter() + SLICE
    for item in items:
        found.append(item)
        if perf_counter() > until:
            await next_slice()
            until = perf_counter() + SLICE
    return found
