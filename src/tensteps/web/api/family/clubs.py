"""Routes for clubs."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from starlette.routing import WebSocketRoute

from tensteps.site.clubs.views import ClubGame, ClubView, club_game
from tensteps.store.clubs import games, overview, standings
from tensteps.store.clubs.members import Club
from tensteps.store.feeds import club_topic
from tensteps.table.terms import TermsRequest
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.family.live_feed import feed_route
from tensteps.web.api.qr_codes import Invitation, invitation
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body, Query

PAGE: Final = 20

# PostgreSQL refuses a NUL even in what it only compares.
Key = Annotated[str, Meta(pattern=r"^[^\x00]*$", max_length=200)]


class ClubName(Struct):
    name: str


class NewClub(ClubName):
    usual: TermsRequest = TermsRequest()


class ClubChange(Struct):
    """What is left out stays as it is, in `usual` too."""

    name: str | None = None
    usual: TermsRequest | None = None


class WhichMember(Struct):
    player: Key


class WhichStanding(Struct):
    who: Key


class BeforeGame(Struct):
    before: Annotated[int, Meta(ge=0, lt=2**31)] | None = None


class ListedClub(Struct):
    id: str
    code: str
    name: str


class OwnClub(ListedClub):
    """With how many of its messages are `unread`, and how many of its tables are `waiting`."""

    unread: int
    waiting: int


class OwnClubs(Struct):
    clubs: list[OwnClub]


class ClubOfTable(Struct):
    """Anyone at a table may know that it is `in_club`. Only members are told which `club`."""

    in_club: bool
    club: ListedClub | None


class ClubGames(Struct):
    games: list[ClubGame]
    more: bool


class HeadToHead(Struct):
    """In their `games` together, how often the player came ahead of this rival, and behind."""

    who: str
    name: str
    games: int
    ahead: int
    behind: int


class HeadToHeads(Struct):
    rivals: list[HeadToHead]


async def _changing(caller: Caller) -> Club:
    """The club in the path, once this member has been charged for changing it."""
    caller.limits.spend(limits.CLUB_CHANGES, caller.player.id)
    return await caller.club()


async def _own(caller: Caller) -> Club:
    return await caller.site.clubs.own(caller.connection.path_params["id"], caller.player.id)


async def _seen_by(caller: Caller, club: Club) -> ClubView:
    return await caller.site.clubs.view(club, caller.id)


async def create_club(caller: Caller, body: Body[NewClub]) -> ClubView:
    """Make a club, with the caller as its owner."""
    owner, asked = caller.player, body.read()
    caller.limits.spend(limits.CLUBS, caller.address)
    return await _seen_by(caller, await caller.site.clubs.create(owner, asked.name, asked.usual))


async def look_at_club(caller: Caller) -> ClubView:
    """The club as it stands. Someone who has not joined is told only its name and size."""
    return await _seen_by(caller, await caller.club_to_join())


async def join_club(caller: Caller) -> ClubView:
    """Become a member."""
    caller.limits.spend(limits.CLUB_CHANGES, caller.player.id)
    club = await caller.club_to_join()
    await caller.site.clubs.join(club, caller.player)
    return await _seen_by(caller, club)


async def leave_club(caller: Caller) -> OwnClubs:
    """Stop being a member. The answer has the clubs that are left."""
    await caller.site.clubs.leave(await _changing(caller), caller.player)
    return await own_clubs(caller)


async def amend_club(caller: Caller, body: Body[ClubChange]) -> ClubView:
    """As owner, change the name or the usual terms."""
    club, asked = await _changing(caller), body.read()
    await caller.site.clubs.amend(club, caller.player, asked.name, asked.usual)
    return await _seen_by(caller, club)


async def replace_link(caller: Caller) -> ClubView:
    """As owner, give the club a new code. The old one stops working."""
    club = await _changing(caller)
    await caller.site.clubs.replace_link(club, caller.player)
    return await _seen_by(caller, club)


async def remove_member(caller: Caller, body: Body[WhichMember]) -> ClubView:
    """As owner, remove a member. The club gets a new code."""
    club = await _changing(caller)
    await caller.site.clubs.remove(club, caller.player, body.read().player)
    return await _seen_by(caller, club)


async def hand_on(caller: Caller, body: Body[WhichMember]) -> ClubView:
    """As owner, make another member the owner."""
    club = await _changing(caller)
    await caller.site.clubs.hand_on(club, caller.player, body.read().player)
    return await _seen_by(caller, club)


async def invite_to_club(caller: Caller) -> Invitation:
    """The link for new members."""
    return await invitation(caller.connection, f"/c/{(await caller.club()).code}")


async def club_games(caller: Caller, query: Query[BeforeGame]) -> ClubGames:
    """The club's past games, newest first."""
    club, before = await caller.club(), query.read().before
    found = await games.past_games(caller.site.database, club.id, before, PAGE + 1)
    return ClubGames(list(map(club_game, found[:PAGE])), len(found) > PAGE)


async def head_to_heads(caller: Caller, query: Query[WhichStanding]) -> HeadToHeads:
    """How one of the standings' players has done against each rival."""
    club, who = await caller.club(), query.read().who
    found = await standings.head_to_heads(caller.site.database, club.id, who)
    return HeadToHeads([HeadToHead(*pair) for pair in found])


async def own_clubs(caller: Caller) -> OwnClubs:
    """The caller's clubs."""
    found = await overview.clubs_of(caller.site.database, caller.player.id)
    return OwnClubs([OwnClub(club.id, club.code, club.name, *counts) for club, *counts in found])


async def own_club(caller: Caller) -> ClubView:
    """One of the caller's clubs by its id, which outlasts a change of its code."""
    return await _seen_by(caller, await _own(caller))


async def club_of_table(caller: Caller) -> ClubOfTable:
    """The way from a table to its club."""
    table = await (await caller.room()).current()
    club, is_member = await caller.site.clubs.of_table(table, caller.id) or (None, False)
    told = ListedClub(club.id, club.code, club.name) if club and is_member else None
    return ClubOfTable(club is not None, told)


async def become_club(caller: Caller, body: Body[ClubName]) -> ClubView:
    """After a game at a private table, make a club of its people and its standings."""
    room, name = await caller.acting_in_room(), body.read().name
    caller.limits.spend(limits.CLUBS, caller.address)
    return await _seen_by(caller, await caller.site.clubs.create_from(room, caller.player, name))


async def _admit(caller: Caller) -> str:
    return club_topic((await _own(caller)).id)


ROUTES: Final = [
    ApiRoute("POST", "/clubs", create_club),
    ApiRoute("GET", "/clubs/{code}", look_at_club),
    ApiRoute("PATCH", "/clubs/{code}", amend_club),
    ApiRoute("POST", "/clubs/{code}/join", join_club),
    ApiRoute("POST", "/clubs/{code}/leave", leave_club),
    ApiRoute("POST", "/clubs/{code}/replace-link", replace_link),
    ApiRoute("POST", "/clubs/{code}/remove", remove_member),
    ApiRoute("POST", "/clubs/{code}/hand-on", hand_on),
    ApiRoute("GET", "/clubs/{code}/invitation", invite_to_club),
    ApiRoute("GET", "/clubs/{code}/games", club_games),
    ApiRoute("GET", "/clubs/{code}/head-to-heads", head_to_heads),
    ApiRoute("GET", "/me/clubs", own_clubs),
    ApiRoute("GET", "/me/clubs/{id}", own_club),
    ApiRoute("GET", "/tables/{code}/club", club_of_table),
    ApiRoute("PUT", "/tables/{code}/club", become_club),
]
SOCKETS: Final[list[WebSocketRoute]] = [feed_route("/me/clubs/{id}/live", _admit)]
