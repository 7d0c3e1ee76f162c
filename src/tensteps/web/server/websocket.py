"""A socket that can be written to without waiting, which ASGI alone does not offer.

A move is sent to every seat. Through ASGI each of those would need a queue and a task of its own,
so that a slow one held nobody up; here the transport's buffer is that queue.
"""

from typing import Final

from starlette.websockets import WebSocket
from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame

from tensteps.game.messages.message import Message
from tensteps.web.answers import raw_http_refusal
from tensteps.web.caller import address_of
from tensteps.web.limits import MOST_EXTRA_FRAMES, MOST_UNSENT
from tensteps.web.server.sliced_input import SlicedInput

_TEXT: Final = 0x81  # A whole message in one frame (RFC 6455, section 5.2).


class WebSocketConnection(SlicedInput, WebSocketsSansIOProtocol):
    slice_size = 512
    _extra_frames = 0  # Pings, pongs and continuations since the server's last ping.

    @staticmethod
    def of(socket: WebSocket) -> "WebSocketConnection":
        connection: WebSocketConnection = socket.state.connection
        return connection

    @property
    def address(self) -> str:
        return address_of(self.scope)  # type: ignore[arg-type]

    async def run_asgi(self) -> None:
        self.scope["state"]["connection"] = self
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            super().data_received(data)
        else:
            self.parse(data)  # The request's head, whole, and already held to its limits.

    def parse(self, data: bytes) -> None:
        WebSocketsSansIOProtocol.data_received(self, data)
        if self._extra_frames > MOST_EXTRA_FRAMES and not self.transport.is_closing():
            self.conn.fail(CloseCode.POLICY_VIOLATION, "too many pings, pongs or fragments")
            self.handle_parser_exception()

    def wants_input(self) -> bool:
        return self.handshake_complete and self.queue.empty()

    async def receive(self) -> ASGIReceiveEvent:
        """uvicorn pauses reading at each message. It must not resume while bytes are unparsed."""
        if self.queue.empty():
            self.read_paused = False
            if self.has_unparsed:
                self.resume_parsing()
            elif not self.transport.is_closing():
                self.transport.resume_reading()
        return await self.queue.get()

    def handle_cont(self, event: Frame) -> None:
        self._extra_frames += 1
        if event.data or event.fin:  # The limit on a message's size does not bound empty ones.
            super().handle_cont(event)

    def handle_ping(self) -> None:
        self._extra_frames += 1
        if pongs := self.conn.data_to_send():
            self._write(b"".join(pongs))

    def handle_pong(self, event: Frame) -> None:
        self._extra_frames += 1
        super().handle_pong(event)

    def send_keepalive_ping(self) -> None:
        self._extra_frames = 0
        super().send_keepalive_ping()

    def write(self, text: bytes) -> None:
        self._write(framed(text))

    def _write(self, frames: bytes) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > MOST_UNSENT:
            self.drop()
        else:
            self.transport.write(frames)

    def shutdown(self) -> None:
        if self.handshake_complete or self.initial_response or self.close_sent:
            super().shutdown()
        else:  # uvicorn would answer 500.
            self._write(raw_http_refusal(503, "unavailable", Message("refused-stopping")))
            self.transport.close()

    def drop(self) -> None:
        """Hang up at once. A client that comes back is sent the whole table."""
        self.transport.abort()


def framed(text: bytes) -> bytes:
    if (size := len(text)) < 126:
        return bytes((_TEXT, size)) + text
    if size < 65_536:
        return bytes((_TEXT, 126, size >> 8, size & 255)) + text
    return bytes((_TEXT, 127)) + size.to_bytes(8, "big") + text
