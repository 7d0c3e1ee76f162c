"""A table of players with a real socket each, for either server."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import json as quick

from bench.frames import merged
from bench.load.habits import move_for

HUMANS = ("human",) * 4


class Table(ABC):
    def __init__(self) -> None:
        self.received = 0  # Bytes of payload, over all seats.
        self.sockets: list[ClientWebSocketResponse] = []
        self._readers: list[asyncio.Task[None]] = []
        self._awaited: tuple[Callable[[], bool], asyncio.Future[None]] | None = None
        self._heard_at: dict[int, float] = {}

    @abstractmethod
    async def open(self, http: ClientSession) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Play the next move. Returns the seconds until its player was answered."""

    @abstractmethod
    async def _hear(self, seat: int, text: str) -> None: ...

    async def _connect(self, http: ClientSession, path: str, **headers: str) -> None:
        socket = await http.ws_connect(path, headers=headers)
        self._readers.append(asyncio.create_task(self._read(len(self.sockets), socket)))
        self.sockets.append(socket)

    async def _read(self, seat: int, socket: ClientWebSocketResponse) -> None:
        while True:
            text = await socket.receive_str()
            self._heard_at[seat] = perf_counter()
            self.received += len(text)
            await self._hear(seat, text)
            if self._awaited and self._awaited[0]():
                self._awaited[1].set_result(None)
                self._awaited = None

    async def _until(self, condition: Callable[[], bool]) -> None:
        if not condition():
            self._awaited = condition, asyncio.get_running_loop().create_future()
            await self._awaited[1]

    async def _timed(self, seat: int, text: str, answered: Callable[[], bool]) -> float:
        sent_at = perf_counter()
        await self.sockets[seat].send_str(text)
        await self._until(answered)
        return self._heard_at[seat] - sent_at

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)
        await asyncio.gather(*(socket.close() for socket in self.sockets))


class TenStepsTable(Table):
    """Whole games under the default rules, sending what the browser client sends."""

    def __init__(self, seats: Sequence[str] = HUMANS) -> None:
        super().__init__()
        self._seats = seats
        self._tokens: list[str] = []
        self._seen: dict[int, Any] = {}

    async def open(self, http: ClientSession) -> None:
        self._http = http
        humans = range(self._seats.count("human"))
        for _ in humans:
            async with http.post("/api/players", json={"name": "A"}) as answer:
                self._tokens.append((await answer.json())["token"])
        self._path = "/api/tables"
        self._path += "/" + (await self._post(0, "", seats=self._seats))["code"]
        for seat in humans[1:]:
            await self._post(seat, "/join")
        await self._post(0, "/start")
        for token in self._tokens:
            await self._connect(http, f"{self._path}/live", Authorization=f"Bearer {token}")
        await self._until(lambda: len(self._seen) == len(humans))

    async def _post(self, seat: int, action: str, **body: object) -> Any:
        headers = {"Authorization": f"Bearer {self._tokens[seat]}"}
        async with self._http.post(self._path + action, json=body, headers=headers) as answer:
            return quick.decode(await answer.read())

    async def _hear(self, seat: int, text: str) -> None:
        frame = quick.decode(text)
        assert frame["type"] != "error", frame
        if frame["type"] == "table":
            self._seen[seat] = merged(self._seen.get(seat), frame)

    async def move(self) -> float:
        seen = self._seen
        while True:
            table = max(seen.values(), key=lambda each: each["rev"])
            view, rev = table["view"], table["rev"]
            if view and view["step"] not in ("deal", "over") and (seat := view["turn"]) in seen:
                break
            if table["status"] == "over":
                for each in seen:
                    await self._post(each, "/rematch")
                rev = (await self._post(0, "/start"))["rev"] - 1
            elif view["step"] == "deal":
                for socket in self.sockets:
                    await socket.send_json({"type": "ready", "seq": table["seq"]})
                rev += len(seen) - 1
            await self._until(lambda rev=rev: seen[0]["rev"] > rev)
        await self._until(lambda: seen[seat]["rev"] >= rev)
        move = {"seq": table["seq"], "move": move_for(seen[seat])}
        return await self._timed(seat, json.dumps(move), lambda: seen[seat]["rev"] > rev)


class PeerTable(Table):
    """boardgame.io, spoken to in Socket.IO's wire format so that one generator loads both."""

    def __init__(self) -> None:
        super().__init__()
        self._match = secrets.token_hex(6)
        self._seen: dict[int, int] = {}
        self._moves = 0

    async def open(self, http: ClientSession) -> None:
        for seat in range(len(HUMANS)):
            await self._connect(http, "/socket.io/?EIO=4&transport=websocket")
            await self._until(lambda seat=seat: seat in self._seen)

    async def _hear(self, seat: int, text: str) -> None:
        if text.startswith('42/cards,["update"'):
            self._seen[seat] = quick.decode(text[9:])[2]["_stateID"]
        elif text.startswith('42/cards,["sync"'):
            self._seen[seat] = 0
        elif text.startswith("0"):
            await self.sockets[seat].send_str("40/cards,")
        elif text.startswith("40"):
            await self.sockets[seat].send_str(
                _event("sync", self._match, str(seat), None, len(HUMANS))
            )
        elif text == "2":
            await self.sockets[seat].send_str("3")

    async def move(self) -> float:
        state, self._moves = self._moves, self._moves + 1
        seat = state // 2 % len(HUMANS)
        payload = {"type": ("draw", "discard")[state % 2], "args": [], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._until(lambda: self._seen[seat] >= state)
        text = _event("update", action, state, self._match, str(seat))
        return await self._timed(seat, text, lambda: self._seen[seat] > state)


def _event(*parts: object) -> str:
    return "42/cards," + json.dumps(parts)
