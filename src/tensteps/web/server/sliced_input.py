"""Parsing what a connection sends a little at a time, and no faster than it is answered.

One read can bring 256 KB, which is 40,000 frames or 14,000 requests. uvicorn would parse them all.
"""

import asyncio
from abc import ABC, abstractmethod
from typing import ClassVar

from tensteps.site.runtime.work.time_slices import next_slice


class SlicedInput(asyncio.Protocol, ABC):
    """The transport stays paused while bytes are unparsed, so they never exceed one read."""

    slice_size: ClassVar[int]
    transport: asyncio.Transport
    _unparsed = memoryview(b"")
    _parsing: asyncio.Task[None] | None = None

    @property
    @abstractmethod
    def address(self) -> str:
        """Its connections share one place in the queue for slices."""

    @property
    def has_unparsed(self) -> bool:
        return bool(self._unparsed)

    @abstractmethod
    def parse(self, data: bytes) -> None: ...

    @abstractmethod
    def wants_input(self) -> bool:
        """Whoever makes this true again must call `resume_parsing`."""

    def data_received(self, data: bytes) -> None:
        if len(data) <= self.slice_size and not self._unparsed and self.wants_input():
            self.parse(data)
        elif data:
            self._unparsed = memoryview(bytes(self._unparsed) + data)
            self.transport.pause_reading()
            self.resume_parsing()

    def resume_parsing(self) -> None:
        if self._unparsed and not self._parsing:
            self._parsing = asyncio.create_task(self._parse_slices())

    def take_unparsed(self) -> bytes:
        """For the protocol that takes the connection over."""
        unparsed, self._unparsed = self._unparsed, SlicedInput._unparsed
        self.transport.resume_reading()
        return bytes(unparsed)

    async def _parse_slices(self) -> None:
        try:
            while self._unparsed:
                await next_slice(owner=("parsing", self.address))
                if self.transport.is_closing():
                    self._unparsed = SlicedInput._unparsed
                elif not self.wants_input():
                    return
                elif len(self._unparsed) <= self.slice_size:
                    self.parse(self.take_unparsed())
                else:
                    data = bytes(self._unparsed[: self.slice_size])
                    self._unparsed = self._unparsed[self.slice_size :]
                    self.parse(data)
        except Exception:
            self.transport.abort()  # As the loop does when `data_received` fails.
            raise
        finally:
            self._parsing = None
