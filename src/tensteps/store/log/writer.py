"""Appending to the tables' logs. Entries that arrive during one commit share the next."""

import asyncio
from functools import partial
from time import monotonic
from typing import Final

from msgspec import Struct

from tensteps.store.database import Database, Unavailable
from tensteps.store.log import commit
from tensteps.store.log.entries import Entry

LARGEST_BATCH: Final = 400

Waiting = tuple[Entry, asyncio.Future[None]]


class WriteCounts(Struct):
    events: int = 0
    moves: int = 0
    refused: int = 0
    commits: int = 0
    seconds: float = 0


class Log:
    """Callbacks do the work, not a task, so that a move takes few turns of the event loop."""

    def __init__(self, database: Database, node: str) -> None:
        self.counts = WriteCounts()
        self._database = database
        self._node = node
        self._waiting: list[Waiting] = []
        self._appended = 0
        self._progress = asyncio.Event()

    @property
    def _answered(self) -> int:
        return self.counts.events + self.counts.refused

    def append(self, entry: Entry) -> asyncio.Future[None]:
        """Done once the entry is committed. Raises `RevConflict`, `Unfunded` or `Unavailable`.

        Cancelling the future does not stop the write.
        """
        loop = asyncio.get_running_loop()
        stored = loop.create_future()
        if self._answered == self._appended:  # Otherwise the commit under way starts the next.
            loop.call_soon(self._start_commit)
        self._waiting.append((entry, stored))
        self._appended += 1
        return stored

    async def flush(self) -> None:
        """Wait until all that has been appended so far is committed or refused."""
        appended = self._appended
        while self._answered < appended:
            await self._progress.wait()

    def _start_commit(self) -> None:
        batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
        loop, failure, began = asyncio.get_running_loop(), self._database.last_failure, monotonic()

        def commit() -> None:
            refusals = self._commit([entry for entry, _ in batch], failure)
            loop.call_soon_threadsafe(self._answer, batch, refusals, began)

        self._database.writer.submit(commit)

    def _commit(self, entries: list[Entry], failure: Unavailable | None) -> list[Exception | None]:
        """In the writing thread."""
        try:
            query = partial(commit.append, batch=entries, node=self._node)
            return self._database.write(query, failure)
        except Exception as error:
            if len(entries) == 1 or isinstance(error, Unavailable):
                return [error] * len(entries)
        # Retry one at a time, so that a bad entry fails alone.
        return [self._commit([entry], failure)[0] for entry in entries]

    def _answer(self, batch: list[Waiting], refusals: list[Exception | None], began: float) -> None:
        self.counts.commits += 1
        self.counts.seconds += monotonic() - began
        if isinstance(failure := refusals[-1], Unavailable):
            # Fail the waiting entries too, or each batch would wait out its own time limit.
            refusals = refusals + [failure] * len(self._waiting)
            batch, self._waiting = batch + self._waiting, []
        for (entry, stored), refusal in zip(batch, refusals, strict=True):
            if refusal:
                self.counts.refused += 1
            else:
                self.counts.events += 1
                self.counts.moves += entry.event.move is not None
            if stored.cancelled():
                continue
            if refusal:
                stored.set_exception(refusal)
            else:
                stored.set_result(None)
        self._progress.set()
        self._progress.clear()
        if self._waiting:
            self._start_commit()
