"""The list of cases. `routes` and `floods` fill it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from bench.load.stalls.scene import Scene

Act = Callable[[], object]
Prepare = Callable[[Scene], Iterator[Act]]


class Case(NamedTuple):
    route: str  # As the app names it, or "HTTP" or "WebSocket" for what comes before any route.
    given: str
    prepare: Callable[[Scene], AbstractContextManager[Act]]


CASES: list[Case] = []


def case(route: str, given: str) -> Callable[[Prepare], Prepare]:
    """The function sets the scene, and yields the act that is to be measured."""

    def add(prepare: Prepare) -> Prepare:
        CASES.append(Case(route, given, contextmanager(prepare)))
        return prepare

    return add
