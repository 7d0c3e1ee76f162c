"""A WebSocket that says only that a club or a pad has changed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from typing import Final

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from tensteps.table.protocol.frames import ChangedFrame, ClientFrame, PongFrame
from tensteps.table.refusals import Refusal, TooMany
from tensteps.web import limits
from tensteps.web.answers import log_fault, refusal
from tensteps.web.caller import Caller
from tensteps.web.parsing import decoded
from tensteps.web.server.websocket import WebSocketConnection

# The topic that a caller asks for, or a refusal. It is asked again before every frame.
Admit = Callable[[Caller], Awaitable[str]]

CHECK_EVERY: Final = 15  # Seconds. A sign-out changes no topic.
FRAMES_APART: Final = 0.2  # Seconds, so that a burst of changes is read once.


def feed_route(path: str, admit: Admit) -> WebSocketRoute:
    async def live(socket: WebSocket) -> None:
        with ExitStack() as held:
            try:
                caller = await Caller.of(socket)
                topic = await admit(caller)
                held.enter_context(caller.holding_a_socket())
                held.enter_context(caller.limits.holding(limits.FOLLOWERS, topic))
            except Exception as error:
                log_fault(error)
                await socket.send_denial_response(refusal(error, Caller(socket).language))
                return
            await socket.accept()
            changed, feeds = asyncio.Event(), caller.site.node.feeds
            held.enter_context(feeds.following(topic, changed.set))
            drop = WebSocketConnection.of(socket).drop
            held.enter_context(
                caller.site.accounts.sign_outs.closing(caller.id, caller.token, drop)
            )
            held.callback(asyncio.create_task(_tell(socket, admit, changed)).cancel)
            with feeds.presence(topic, caller.id) as set_present:
                await _answer_pings(socket, caller, set_present)

    return WebSocketRoute(f"/api{path}", live)


async def _tell(socket: WebSocket, admit: Admit, changed: asyncio.Event) -> None:
    connection = WebSocketConnection.of(socket)
    changed.set()  # Something may have changed between the page's read and its socket.
    try:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), CHECK_EVERY)
            has_changed = changed.is_set()
            changed.clear()
            await admit(caller := await Caller.of(socket))
            if has_changed:
                connection.write(caller.language.json(ChangedFrame()))
            await asyncio.sleep(FRAMES_APART)
    except Exception as error:
        log_fault(error)
        connection.drop()


async def _answer_pings(
    socket: WebSocket, caller: Caller, set_present: Callable[[bool], None]
) -> None:
    """Whatever a follower sends is a ping. One whose page is hidden is not present."""
    connection = WebSocketConnection.of(socket)
    while (message := await socket.receive())["type"] == "websocket.receive":
        with suppress(TooMany):
            caller.limits.spend(limits.MOVES, caller.id or caller.address)
            with suppress(Refusal):
                sent = decoded(message.get("text") or "", ClientFrame)
                if sent.hidden is not None:
                    set_present(not sent.hidden)
            connection.write(caller.language.json(PongFrame()))
        await asyncio.sleep(0)  # A flood must let others in.
