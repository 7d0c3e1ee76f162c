"""A table's WebSocket: frames out as the table changes, and moves in."""

import asyncio
from contextlib import ExitStack
from functools import partial
from typing import Final

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from tensteps.game.messages.message import Message
from tensteps.site.players import credentials
from tensteps.site.runtime.room import Room
from tensteps.table.play import turns
from tensteps.table.protocol.frames import ClientFrame, ErrorFrame, PongFrame, ServerFrame
from tensteps.table.refusals import Invalid
from tensteps.text.negotiation import language_tagged
from tensteps.web import limits
from tensteps.web.answers import explain, log_fault, refusal
from tensteps.web.api.family.talk_frames import following_chat
from tensteps.web.caller import Caller
from tensteps.web.parsing import decoded
from tensteps.web.server.websocket import WebSocketConnection

PATH: Final = "/api/tables/{code}/live"


class SocketFollower:
    def __init__(self, connection: WebSocketConnection, caller: Caller) -> None:
        self.player = caller.id
        self.token = credentials.digest(caller.token)
        self.language = caller.language
        self.is_busy = caller.connection.query_params.get("as") == "busy"
        self._connection = connection

    def send(self, frame: bytes) -> None:
        self._connection.write(frame)

    def drop(self) -> None:
        self._connection.drop()


async def live(socket: WebSocket) -> None:
    with ExitStack() as held:
        try:
            caller = await Caller.of(socket)
            room = await caller.room()
            table = await room.current()
            held.enter_context(caller.holding_a_socket())
            if table.seat_of(caller.id) is None:
                held.enter_context(caller.limits.holding(limits.WATCHERS, table.code))
        except Exception as error:
            log_fault(error)
            await socket.send_denial_response(refusal(error, Caller(socket).language))
            return
        del table  # This call lasts as long as the socket, and should not keep a table alive.
        await socket.accept()
        await _follow(socket, caller, room)


async def _follow(socket: WebSocket, caller: Caller, room: Room) -> None:
    follower = SocketFollower(WebSocketConnection.of(socket), caller)
    room.follow(follower)
    try:
        with following_chat(caller.site.node.feeds, room, follower):
            while (message := await socket.receive())["type"] == "websocket.receive":
                raw = message.get("text") or message.get("bytes") or ""
                rev = room.table.rev
                if answer := await _answer(raw, caller, room, follower):
                    follower.send(follower.language.json(answer))
                if room.table.rev == rev:
                    await asyncio.sleep(0)  # Frames that store nothing must let others in.
    finally:
        room.unfollow(follower)
        if caller.id:
            caller.site.lobby.note_gone(room, caller.id)


async def _answer(
    raw: str | bytes, caller: Caller, room: Room, follower: SocketFollower
) -> ServerFrame | None:
    """What only this socket is told. A move that is played is answered by the table's frame."""
    seq = None
    try:
        caller.limits.spend(limits.MOVES, caller.id or caller.address)
        sent = decoded(raw, ClientFrame)
        if sent.type == "ping":
            if sent.hidden is not None:
                room.set_hidden(follower, sent.hidden)
            if language := language_tagged(sent.language):
                room.set_language(follower, language)
            return PongFrame()
        if (seq := sent.seq) is not None and sent.move is not None:
            await room.change(partial(turns.move, player=caller.id, seq=seq, move=sent.move))
        elif sent.type == "ready":
            await room.change(partial(turns.ready, player=caller.id, seq=seq))
        else:
            raise Invalid("bad-request", Message("refused-bad-frame"))
    except Exception as error:
        log_fault(error)
        _, problem = explain(error)
        return ErrorFrame(problem.error, problem.message, seq)
    return None


ROUTES: Final = [WebSocketRoute(PATH, live)]
