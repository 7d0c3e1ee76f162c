"""Routes for the lobby and for tables. Most name a decision, and answer with the table."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.bots.levels import Level
from tensteps.site.players import credentials
from tensteps.site.runtime.room import Room
from tensteps.table import absence, seat_links, seating, table_view, turns
from tensteps.table.model import Change, Table
from tensteps.table.table_view import Fields
from tensteps.table.terms import TermsRequest
from tensteps.web import limits
from tensteps.web.answers import json
from tensteps.web.api.qr_codes import invitation
from tensteps.web.api.route import route
from tensteps.web.caller import Caller
from tensteps.web.parsing import body


class Nothing(Struct):
    pass


class Seen(Struct):
    version: int | None = None


class Seat(Struct):
    seat: int


class Nonce(Struct):
    commitment: str
    nonce: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{32}\Z")]


class Start(Struct):
    fill: Level | None = None
    drop_free: bool = False


class Move(Struct):
    seq: int
    move: str


class Leave(Struct):
    cost: int | None = None


class Reaction(Struct):
    text: str


class Key(Struct):
    key: str


class Consent(Struct):
    agree: bool


def _shown(caller: Caller, room: Room, table: Table) -> Fields:
    now = caller.site.node.now()
    return table_view.whole(table, caller.id, now) | {"connected": room.audience.connected}


def _decision(
    name: str,
    decide: Callable[..., Change | None],
    shape: type[Struct] = Nothing,
    rate: limits.Rate = limits.MOVES,
) -> Route:
    """A route that hands `decide` the player, and the body's fields by name."""

    async def handler(caller: Caller, request: Request) -> Fields:
        room, given = await caller.acting_in_room(rate), await body(request, shape)
        table = await room.change(partial(decide, player=caller.player.id, **asdict(given)))
        return _shown(caller, room, table)

    return route("POST", f"/tables/{{code}}/{name}", handler)


async def lobby(caller: Caller, _: Request) -> Fields:
    return {"tables": [listing.shown for listing in await caller.site.lobby.listed()]}


async def find(caller: Caller, _: Request) -> Fields:
    caller.limits.spend(limits.TABLES, caller.address)
    room = await caller.site.lobby.find(caller.player)
    return _shown(caller, room, room.table)


async def open_table(caller: Caller, request: Request) -> Fields:
    host, wishes = caller.player, await body(request, TermsRequest)
    caller.limits.spend(limits.TABLES, caller.address)
    room = await caller.site.lobby.open(host, wishes)
    return _shown(caller, room, room.table)


async def look(caller: Caller, _: Request) -> Fields:
    room = await caller.room()
    return _shown(caller, room, await room.current())


async def join(caller: Caller, request: Request) -> Fields:
    room, seen = await caller.acting_in_room(), await body(request, Seen)
    return _shown(caller, room, await caller.site.lobby.join(room, caller.player, seen.version))


async def set_terms(caller: Caller, request: Request) -> Fields:
    room, wishes = await caller.acting_in_room(), await body(request, TermsRequest)
    decide = partial(seating.set_terms, player=caller.player.id, wishes=wishes)
    return _shown(caller, room, await room.change(decide))


async def cover(caller: Caller, _: Request) -> Fields:
    room = await caller.acting_in_room()
    connected = await room.connected()
    decide = partial(absence.go_on_without, player=caller.player.id, connected=connected)
    return _shown(caller, room, await room.change(decide))


async def seat_link(caller: Caller, request: Request) -> Fields:
    room, seat = await caller.acting_in_room(), (await body(request, Seat)).seat
    key = credentials.new_token()
    key_hash = credentials.digest(key)
    await room.change(
        partial(seat_links.offer, player=caller.player.id, seat=seat, key_hash=key_hash)
    )
    return await invitation(request, f"/t/{room.table.code}#seat={key}")


async def take(caller: Caller, request: Request) -> Response:
    room, key = await caller.acting_in_room(), (await body(request, Key)).key
    key_hash, connected = credentials.digest(key), await room.connected()
    decide = partial(
        seat_links.take, player=caller.player.id, key_hash=key_hash, connected=connected
    )
    shown = _shown(caller, room, await room.change(decide))
    return json(shown, 202 if shown["unseated"] == "asking" else 200)


async def rematch(caller: Caller, _: Request) -> Fields:
    room = await caller.acting_in_room()
    return _shown(caller, room, await caller.site.lobby.rematch(room, caller.player))


async def invite(caller: Caller, request: Request) -> Fields:
    return await invitation(request, f"/t/{(await caller.room()).table.code}")


ROUTES: Final = [
    _decision("moves", turns.move, Move),
    route("GET", "/tables/{code}", look),
    route("GET", "/lobby", lobby),
    route("POST", "/lobby/find", find),
    route("POST", "/tables", open_table),
    route("GET", "/tables/{code}/invitation", invite),
    route("POST", "/tables/{code}/join", join),
    route("POST", "/tables/{code}/terms", set_terms),
    _decision("agree", seating.agree, Seen),
    _decision("remove", seating.remove, Seat),
    _decision("nonce", seating.add_nonce, Nonce),
    _decision("start", seating.start, Start),
    _decision("ready", turns.ready),
    _decision("react", turns.react, Reaction, limits.REACTIONS),
    route("POST", "/tables/{code}/cover", cover),
    _decision("back", absence.come_back),
    route("POST", "/tables/{code}/seat-link", seat_link),
    route("POST", "/tables/{code}/take", take),
    _decision("hand-over", seat_links.answer, Consent),
    _decision("leave", absence.leave, Leave),
    route("POST", "/tables/{code}/rematch", rematch),
]
