"""Long work on the event loop, cut into slices so that moves are played in between.

A thread would not do: it holds the GIL, which the loop must then win back after each system call.
"""

import asyncio
from collections.abc import Hashable, Iterable
from contextvars import ContextVar
from functools import lru_cache
from time import perf_counter
from typing import Final, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

SLICE: Final = 0.001  # Seconds.
TABLES: Final = "tables"  # Owns the loading of tables, which must not queue behind a visitor.

# The address whose request is being answered. It owns the work that names no other owner.
visitor: Final = ContextVar("visitor", default="")


@lru_cache(maxsize=16)
def _queues_of(
    _: asyncio.AbstractEventLoop,
) -> tuple[asyncio.Lock, WeakValueDictionary[Hashable, asyncio.Lock]]:
    return asyncio.Lock(), WeakValueDictionary()


async def next_slice(owner: Hashable = None) -> None:
    """Wait for a slice. One is given for each pass of the event loop, to each owner in turn."""
    of_all, by_owner = _queues_of(asyncio.get_running_loop())
    async with by_owner.setdefault(owner or visitor.get(), asyncio.Lock()), of_all:
        await asyncio.sleep(0)


async def collect(items: Iterable[T], owner: Hashable = None) -> list[T]:
    """`list(items)` for a generator that is slow as a whole, but quick for each item."""
    found, until = [], perf_counter() + SLICE
    for item in items:
        found.append(item)
        if perf_counter() > until:
            await next_slice(owner)
            until = perf_counter() + SLICE
    return found
