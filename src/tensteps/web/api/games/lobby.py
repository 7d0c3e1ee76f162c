"""Routes for finding a public table."""

from typing import Final

from msgspec import Struct

from tensteps.table.protocol.listings import Listing
from tensteps.table.protocol.table_view import TableView
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games.tables import seen_by
from tensteps.web.caller import Caller


class LobbyView(Struct):
    """`playing` is how many people are at a game now, apart from the caller."""

    tables: list[Listing]
    playing: int


async def lobby(caller: Caller) -> LobbyView:
    """The public tables that have a free seat."""
    listings = [each.listing for each in await caller.site.lobby.listed()]
    return LobbyView(listings, await caller.site.rooms.headcount.others_than(caller.id))


async def find(caller: Caller) -> TableView:
    """Seat the caller with others who are waiting, or at a new public table."""
    caller.limits.spend(limits.TABLES, caller.address)
    room = await caller.site.lobby.find(caller.player)
    return seen_by(caller, room, room.table)


ROUTES: Final = [ApiRoute("GET", "/lobby", lobby), ApiRoute("POST", "/lobby/find", find)]
