"""Expensive work, done one step at a time, with the time shared evenly among visitors."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import monotonic
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from tensteps.game.messages.message import Message
from tensteps.table.refusals import TooMany

_STEPS_REMEMBERED: Final = 256


class Requester(NamedTuple):
    address: str
    player: str | None


class _Step(NamedTuple):
    requester: Requester
    job_has_had: float  # Seconds.


def busy() -> TooMany:
    return TooMany("busy", Message("refused-server-busy"), retry_after=1)


class FairQueue:
    """The next step goes to the address that has had the least time lately.

    Within an address it goes to the player who has had the least, then to their job that has had
    the least, and then to the earliest step. A job is the steps of one task.
    """

    def __init__(self, most_of_address: int, most: int) -> None:
        self._most_of_address = most_of_address
        self._most = most
        self._jobs: Counter[str] = Counter()
        self._steps: dict[asyncio.Event, _Step] = {}  # The one that is running is set.
        self._recent: deque[tuple[Requester, float]] = deque(maxlen=_STEPS_REMEMBERED)
        self._of_job: WeakKeyDictionary[asyncio.Task[object], float] = WeakKeyDictionary()

    @contextmanager
    def job(self, requester: Requester) -> Iterator[None]:
        """A place in the queue, for any number of steps."""
        address = requester.address
        if self._jobs[address] >= self._most_of_address or self._jobs.total() >= self._most:
            raise busy()
        self._jobs[address] += 1
        try:
            yield
        finally:
            self._jobs[address] -= 1
            if not self._jobs[address]:
                del self._jobs[address]

    @asynccontextmanager
    async def step(self, requester: Requester) -> AsyncIterator[None]:
        turn, loop = asyncio.Event(), asyncio.get_running_loop()
        job = asyncio.current_task()
        assert job
        self._steps[turn] = _Step(requester, self._of_job.setdefault(job, 0))
        loop.call_soon(self._start_next)
        try:
            await turn.wait()
            began = monotonic()
            try:
                yield
            finally:
                seconds = monotonic() - began
                self._of_job[job] += seconds
                # A requester's time counts only while another is waiting.
                is_wanted = any(other.requester != requester for other in self._steps.values())
                self._recent.append((requester, seconds if is_wanted else 0))
        finally:
            del self._steps[turn]
            loop.call_soon(self._start_next)  # Not at once: this job may have another step.

    def _start_next(self) -> None:
        if not self._steps or any(turn.is_set() for turn in self._steps):
            return
        used: defaultdict[Requester | str, float] = defaultdict(float)
        for requester, seconds in self._recent:
            used[requester] += seconds
            used[requester.address] += seconds

        def time_had(turn: asyncio.Event) -> tuple[float, float, float]:
            requester, job_has_had = self._steps[turn]
            return used[requester.address], used[requester], job_has_had

        min(self._steps, key=time_had).set()
