"""HTTP connections: limits on a request's head, pipelining, and offers of an upgrade."""

import asyncio
import re
from collections.abc import Callable
from typing import Final

import httptools
from uvicorn._types import ASGI3Application
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from tensteps.game.messages.message import Message
from tensteps.web.answers import raw_http_refusal
from tensteps.web.limits import LARGEST_HEAD, LONGEST_PATH, MOST_HEAD_ITEMS, SLOWEST_PART
from tensteps.web.server.sliced_input import SlicedInput

_TOO_LARGE: Final = Message("refused-head-too-large", most=LARGEST_HEAD)
_PATH_TOO_LONG: Final = Message("refused-path-too-long", most=LONGEST_PATH)
_TOO_MANY: Final = Message("refused-too-many-headers", most=MOST_HEAD_ITEMS)
_STRAY_PERCENT: Final = re.compile(rb"%(?![0-9a-fA-F]{2})")
_CHUNK_FRAMING: Final = len(b"1\r\n\r\n")


class HeadTooLarge(Exception):
    pass


def _check_head(url: bytes, headers: list[tuple[bytes, bytes]]) -> None:
    """Libraries take a head apart in Python, so its cost goes by its parts more than its size."""
    if len(url.partition(b"?")[0]) > LONGEST_PATH:
        raise HeadTooLarge(_PATH_TOO_LONG)
    values = b"".join([value for name, value in headers if name != b"cookie"])  # Not parsed.
    items = len(headers) + values.count(b",") + values.count(b";") + url.count(b"&")
    strays = _STRAY_PERCENT.subn(b"", url, count=MOST_HEAD_ITEMS + 1)[1]
    if items + strays > MOST_HEAD_ITEMS:
        raise HeadTooLarge(_TOO_MANY)


class _Flow(FlowControl):
    """Notes when uvicorn wants no more input, and leaves the pausing to `SlicedInput`."""

    def __init__(self, transport: asyncio.Transport, resume: Callable[[], None]) -> None:
        super().__init__(transport)
        self._resume = resume

    def pause_reading(self) -> None:
        self.read_paused = True

    def resume_reading(self) -> None:
        self.read_paused = False
        self._resume()


class BoundedHead(SlicedInput, HttpToolsProtocol):
    slice_size = 2_048
    _room = LARGEST_HEAD  # For all of this request but its body, so trailers count too.
    _deadline: asyncio.TimerHandle | None = None
    _in_body = False
    _answering: RequestResponseCycle | None = None  # uvicorn's `cycle` is the last in the pipeline.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport, self.resume_parsing)
        self._await_head()

    def wants_input(self) -> bool:
        return not (self.pipeline or self.flow.read_paused)

    def parse(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        if self._is_idle:
            self._await_head()  # Blank lines, or the rest of a refused body, must end too.
        room, self._room = self._room, self._room - len(data)
        if self._in_body or self._room >= 0 or b"\r\n\r\n" in data[:room]:
            self._feed(data)
        if self._room < 0:
            self._refuse(_TOO_LARGE)

    @property
    def _is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _feed(self, data: bytes) -> None:
        while data:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                data = self._upgrade(data[upgrade.args[0] :])
            except httptools.HttpParserError as error:
                if isinstance(error.__context__, HeadTooLarge):
                    self._refuse(*error.__context__.args)
                else:
                    self.send_400_response("Invalid HTTP request received.")
                return

    def _upgrade(self, rest: bytes) -> bytes:
        """Take or decline an offer of another protocol. Returns what is left to parse as HTTP."""
        is_socket = self._should_upgrade()
        if self.parser.get_method() == b"CONNECT" or (is_socket and not self._is_idle):
            self.send_400_response("This connection cannot be upgraded.")
        elif is_socket:
            rest += self.take_unparsed()
            self.handle_websocket_upgrade()
            if rest and not self.transport.is_closing():
                self.transport.get_protocol().data_received(rest)  # type: ignore[attr-defined]
        else:
            return self._without_offer() + rest
        return b""

    def _without_offer(self) -> bytes:
        """httptools skips the body of a request that offers an upgrade, so it must start again."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn's is.
        return b"\r\n".join(lines) + b"\r\n\r\n"

    def _refuse(self, said: Message) -> None:
        if not self.transport.is_closing():
            self.transport.write(raw_http_refusal(431, "too-large", said, self.headers or ()))
            self.transport.close()

    def on_message_begin(self) -> None:
        self._await_head()
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._in_body:  # A trailer would pass for a header that nothing had checked.
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        _check_head(self.url, self.headers)
        self._in_body = True
        self._stop_waiting()
        if self._should_dispatch:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = min(self._room + len(body) + _CHUNK_FRAMING, LARGEST_HEAD)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room, self._in_body = LARGEST_HEAD, False
        if self._should_dispatch:
            super().on_message_complete()

    @property
    def _should_dispatch(self) -> bool:
        return not self.parser.should_upgrade() or self._should_upgrade()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: ASGI3Application) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)

    def _await_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(SLOWEST_PART, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
