"""Routes for tables. Most name a decision, and answer with the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import asdict
from starlette.middleware import Middleware

from tensteps.bots.levels import Level
from tensteps.site.players import credentials
from tensteps.site.runtime.room import Room
from tensteps.table import reactions
from tensteps.table.model import Change, Table
from tensteps.table.play import pausing, starting, stopping, turns
from tensteps.table.play.starting import Nonce
from tensteps.table.protocol.table_view import TableView, whole
from tensteps.table.seats import absence, latecomers, seat_links, seating
from tensteps.table.slow import nudging
from tensteps.table.terms import TermsRequest
from tensteps.web import limits
from tensteps.web.answers import Json
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.qr_codes import Invitation, invitation
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body
from tensteps.web.static import COMPRESSED


class NoFields(Struct):
    pass


class OpeningRequest(TermsRequest, frozen=True):
    """With a `club`'s code, the table is that club's, and what is left out is as usual there."""

    club: str | None = None

    @property
    def terms(self) -> TermsRequest:
        return TermsRequest(**{name: each for name, each in self.given.items() if name != "club"})


class SeenTerms(Struct):
    """The call is refused if the terms no longer have this `version`."""

    version: int | None = None


class WhichSeat(Struct):
    seat: int


class StartRequest(Struct):
    fill: Level | None = None
    drop_free: bool = False
    with_nonce: Nonce | None = None


class MoveRequest(Struct):
    seq: int
    move: str


class LeaveRequest(Struct):
    """The call is refused if leaving now costs more than `cost`."""

    cost: int | None = None


class ReactRequest(Struct):
    text: str


class SeatKey(Struct):
    key: str


class Consent(Struct):
    agree: bool


class Vote(Struct):
    agree: bool = True


class WhichLatecomer(Struct):
    ticket: int


class LetIn(WhichLatecomer):
    seat: int | None = None


def seen_by(caller: Caller, room: Room, table: Table) -> TableView:
    audience = room.audience
    return whole(table, caller.id, caller.site.node.now(), audience.connected, audience.busy)


def _decision(
    action: str,
    decide: Callable[..., Change | None],
    shape: Any = NoFields,
    rate: limits.Rate = limits.MOVES,
    middleware: Sequence[Middleware] = (),
) -> ApiRoute:
    """A route that hands `decide` the player, and the body's fields by name."""

    async def handler(caller: Caller, body: Body[shape]) -> TableView:
        room, given = await caller.acting_in_room(rate), asdict(body.read())
        table = await room.change(partial(decide, player=caller.player.id, **given))
        return seen_by(caller, room, table)

    handler.__name__, handler.__doc__ = decide.__name__, decide.__doc__
    return ApiRoute("POST", f"/tables/{{code}}/{action}", handler, middleware)


async def open_table(caller: Caller, body: Body[OpeningRequest]) -> TableView:
    """Make a table, with the caller as its host."""
    host, asked = caller.player, body.read()
    caller.limits.spend(limits.TABLES, caller.address)
    if asked.club is None:
        room = await caller.site.lobby.open(host, asked.terms)
    else:
        room = await caller.site.clubs.open_table(await caller.club(asked.club), host, asked.terms)
    return seen_by(caller, room, room.table)


async def look(caller: Caller) -> TableView:
    """The table as it stands."""
    room = await caller.room()
    return seen_by(caller, room, await room.current())


async def join(caller: Caller, body: Body[SeenTerms]) -> TableView:
    """Take the lowest free seat."""
    room, seen = await caller.acting_in_room(), body.read()
    return seen_by(caller, room, await caller.site.lobby.join(room, caller.player, seen.version))


async def set_terms(caller: Caller, body: Body[TermsRequest]) -> TableView:
    """As host, change the terms."""
    room, asked = await caller.acting_in_room(), body.read()
    decide = partial(seating.set_terms, player=caller.player.id, asked=asked)
    return seen_by(caller, room, await room.change(decide))


async def cover(caller: Caller) -> TableView:
    """Go on without whoever is keeping the table waiting."""
    room = await caller.acting_in_room()
    connected = await room.connected()
    decide = partial(absence.go_on_without, player=caller.player.id, connected=connected)
    return seen_by(caller, room, await room.change(decide))


async def seat_link(caller: Caller, body: Body[WhichSeat]) -> Invitation:
    """As host, make a link that takes over a guest's seat once."""
    room, seat = await caller.acting_in_room(), body.read().seat
    key = credentials.new_token()
    key_hash = credentials.digest(key)
    await room.change(
        partial(seat_links.offer, player=caller.player.id, seat=seat, key_hash=key_hash)
    )
    return await invitation(caller.connection, f"/t/{room.table.code}#seat={key}")


async def take(caller: Caller, body: Body[SeatKey]) -> Json[TableView]:
    """Take the seat that a link is for. The status is 202 if its owner has to be asked."""
    room, key = await caller.acting_in_room(), body.read().key
    key_hash, connected = credentials.digest(key), await room.connected()
    decide = partial(
        seat_links.take, player=caller.player.id, key_hash=key_hash, connected=connected
    )
    seen = seen_by(caller, room, await room.change(decide))
    return Json(seen, caller.language, 202 if seen.unseated == "asking" else 200)


async def ask_to_play(caller: Caller) -> TableView:
    """As a watcher, ask the host for a seat in the game that is going on."""
    room = await caller.acting_in_room()
    return seen_by(caller, room, await caller.site.lobby.ask_to_play(room, caller.player))


async def rematch(caller: Caller) -> TableView:
    """Reopen the waiting room after a game, or agree to another's rematch."""
    room = await caller.acting_in_room()
    return seen_by(caller, room, await caller.site.lobby.rematch(room, caller.player))


async def invite(caller: Caller) -> Invitation:
    """The link for friends."""
    return await invitation(caller.connection, f"/t/{(await caller.room()).table.code}")


ROUTES: Final = [
    _decision("moves", turns.move, MoveRequest),
    ApiRoute("GET", "/tables/{code}", look),
    ApiRoute("POST", "/tables", open_table),
    ApiRoute("GET", "/tables/{code}/invitation", invite),
    ApiRoute("POST", "/tables/{code}/join", join),
    ApiRoute("POST", "/tables/{code}/terms", set_terms),
    _decision("agree", seating.agree, SeenTerms),
    _decision("remove", seating.remove, WhichSeat),
    _decision("nonce", starting.add_nonce, Nonce),
    # A first visit waits for this answer, which gzip cuts to a third.
    _decision("start", starting.start, StartRequest, middleware=COMPRESSED),
    _decision("ready", turns.ready),
    _decision("react", reactions.react, ReactRequest, limits.REACTIONS),
    ApiRoute("POST", "/tables/{code}/cover", cover),
    _decision("back", absence.come_back),
    _decision("nudge", nudging.nudge),
    ApiRoute("POST", "/tables/{code}/seat-link", seat_link),
    ApiRoute("POST", "/tables/{code}/take", take),
    _decision("hand-over", seat_links.answer, Consent),
    _decision("stop", stopping.vote, Vote),
    _decision("pause", pausing.pause),
    _decision("resume", pausing.resume),
    ApiRoute("POST", "/tables/{code}/ask-to-play", ask_to_play),
    _decision("let-in", latecomers.let_in, LetIn),
    _decision("turn-away", latecomers.turn_away, WhichLatecomer),
    _decision("leave", absence.leave, LeaveRequest),
    ApiRoute("POST", "/tables/{code}/rematch", rematch),
]
