"""Scripted players who keep playing staked games, on any node, through any outage."""

import asyncio
import random
from contextlib import suppress
from typing import Any

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType
from aiohttp import WSServerHandshakeError as Denied

from bench.frames import merged
from bench.soak.checks import Move, Result, Told
from tensteps.bots.levels import choose

PATIENCE = 2  # Seconds without an answer, after which a player tries another node.
LONGEST_THOUGHT = 0.04
RULES = [{"phases": ["parity 2 + parity 2"] * 3}, {"phases": ["set 3", "run 4", "parity 5"]}]
AI_LEVELS = ["easy"] * 10 + ["normal"] * 10 + ["expert"]
# What a request may be told if it is late, or is the second try of one that got through.
OVERTAKEN = ("stale", "started", "over", "not-started", "not-seated")

Json = dict[str, Any]


class Outage(Exception):
    """No answer but "try again", so what was sent may or may not have been stored."""


OUTAGES = (Outage, ClientError, OSError, TimeoutError)


class Player:
    def __init__(self, http: ClientSession, urls: list[str], told: Told, seed: float) -> None:
        self._http = http
        self._urls = urls
        self._told = told
        self._chance = random.Random(seed)
        self._headers: dict[str, str] = {}

    async def sign_up(self) -> None:
        me = await self._post("/players", name="Soak")
        self._id, self._headers = me["id"], {"Authorization": f"Bearer {me['token']}"}
        self._told.players.append(self._id)

    async def insist(self, path: str, **body: object) -> Json:
        while True:
            with suppress(*OUTAGES):
                return await self._post(path, **body)
            await self._back_off()

    async def play_out(self, code: str, game: int, leaves: bool) -> None:
        """Follow a game by a socket to its end or, if this player `leaves`, to its second hand."""
        while True:
            with suppress(*OUTAGES):
                table = await self._follow(code, game, leaves)
                break
            await self._back_off()
        if table["status"] == "playing" and table["game"] == game:
            await self.insist(f"/tables/{code}/leave")
        elif table["seat"] is not None:
            chips = table["result"][table["seat"]]["chips"]
            self._told.results.add(Result(code, game, self._id, chips))

    async def _follow(self, code: str, game: int, leaves: bool) -> Json:
        shown_before = self._told.revs[code]
        socket = await self._connect(code)
        try:
            table, sent, acted_at = {}, None, None
            while True:
                frame = await self._receive(socket)
                if frame["type"] == "error":
                    self._refused(frame)
                if frame["type"] != "table":
                    continue
                table = merged(table, frame)
                if table["rev"] < shown_before:
                    raise RuntimeError(f"Table {code} has gone back from event {shown_before}.")
                self._told.revs[code] = max(self._told.revs[code], table["rev"])
                if sent and table["seq"] > sent.seq:
                    self._note_if_shown(sent, table)
                    sent = None
                if (table["status"], table["game"]) != ("playing", game):
                    return table
                if leaves and table["view"]["hand"] > 1:
                    return table
                if table["seq"] != acted_at:
                    acted_at = table["seq"]
                    sent = await self._act(table, socket)
        finally:
            with suppress(*OUTAGES):
                await asyncio.wait_for(socket.close(), 0.1)

    async def _act(self, table: Json, socket: ClientWebSocketResponse) -> Move | None:
        """Returns a move that went by the socket, which a later frame may acknowledge."""
        code, seq, seat, view = (table[name] for name in ("code", "seq", "seat", "view"))
        if view["step"] == "deal":
            await socket.send_json({"type": "ready", "seq": seq})
        elif view["turn"] == seat:
            await asyncio.sleep(self._chance.uniform(0, LONGEST_THOUGHT))
            move = Move(code, seq, seat, choose("normal", view))
            if self._chance.random() < 0.5:
                await socket.send_json({"seq": seq, "move": move.move})
                return move
            if await self._post(f"/tables/{code}/moves", seq=seq, move=move.move):
                self._acknowledged(move, "HTTP")
        return None

    def _note_if_shown(self, sent: Move, table: Json) -> None:
        if table["seq"] == sent.seq + 1 and table["view"]:
            last = table["view"]["log"][-1]
            if (last["seat"], last["move"]) == (sent.seat, sent.move):
                self._acknowledged(sent, "socket")

    def _acknowledged(self, move: Move, way: str) -> None:
        self._told.moves.append(move)
        self._told.answers[f"moves acknowledged by {way}"] += 1

    async def _post(self, path: str, **body: object) -> Json:
        """The answer, which is empty if the request was overtaken."""
        url = f"{self._chance.choice(self._urls)}/api{path}"
        async with (
            asyncio.timeout(PATIENCE),
            self._http.post(url, json=body, headers=self._headers) as answer,
        ):
            content = await answer.json()
        if answer.ok:
            return content
        self._refused(content)
        return {}

    async def _connect(self, code: str) -> ClientWebSocketResponse:
        url = f"{self._chance.choice(self._urls)}/api/tables/{code}/live"
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._http.ws_connect(url, headers=self._headers)
        except Denied as denied:
            self._told.answers[f"sockets refused with {denied.status}"] += 1
            if denied.status < 500:
                raise RuntimeError(f"A socket to {code} was refused: {denied.status}.") from None
            raise

    async def _receive(self, socket: ClientWebSocketResponse) -> Json:
        message = await socket.receive(PATIENCE)
        if message.type != WSMsgType.TEXT:
            raise Outage
        return message.json()

    def _refused(self, refusal: Json) -> None:
        self._told.answers[f"refused as {refusal['error']}"] += 1
        if refusal["error"] in ("unavailable", "busy", "server-error"):
            raise Outage
        if refusal["error"] not in OVERTAKEN:
            raise RuntimeError(f"A player was told {refusal['error']}: {refusal['message']}")

    async def _back_off(self) -> None:
        self._told.answers["tries after an outage"] += 1
        await asyncio.sleep(self._chance.uniform(0.02, 0.2))


async def keep_playing(party: list[Player], seed: float, enough: asyncio.Event) -> None:
    """Game after game, at new tables and in rematches. The last game is played to its end."""
    chance, (host, *guests) = random.Random(seed), party
    while not enough.is_set():
        seats = ["human"] * len(party) + chance.choices(AI_LEVELS, k=chance.randint(not guests, 2))
        terms = {"rules": chance.choice(RULES), "clock": chance.choice([None, 5])}
        table = await host.insist("/tables", seats=seats, stake=chance.randint(1, 5), **terms)
        code = table["code"]
        for guest in guests:
            await guest.insist(f"/tables/{code}/join")
        games = chance.randint(1, 3)
        leaver = chance.choice(party) if chance.random() < 0.2 else None
        for game in range(1, games + 1):
            for player in party if game > 1 else ():
                await player.insist(f"/tables/{code}/rematch")
            await host.insist(f"/tables/{code}/start")
            await asyncio.gather(
                *(each.play_out(code, game, each is leaver and game == games) for each in party)
            )
            if enough.is_set():
                break
