"""The route behind "Play now": a table in one request, even for someone who is not a player yet."""

from typing import Final

from msgspec import Struct, field

from tensteps.table.model import Player
from tensteps.table.protocol.table_view import TableView
from tensteps.table.seats import seating
from tensteps.table.terms import TermsRequest
from tensteps.web import limits
from tensteps.web.answers import Json
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games.tables import seen_by
from tensteps.web.api.players import PlayerView
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body
from tensteps.web.static import COMPRESSED


class PlayRequest(Struct):
    """`name` is only for a new player. It renames nobody."""

    name: str
    terms: TermsRequest = field(default_factory=TermsRequest)


class Hosting(Struct):
    """`token` is null unless the player is new."""

    player: PlayerView
    token: str | None
    table: TableView


async def play(caller: Caller, body: Body[PlayRequest]) -> Json[Hosting]:
    """Make a table, and a player to host it if the caller is not one."""
    asked, token = body.read(), None
    caller.limits.spend(limits.TABLES, caller.address)
    if caller.visitor is None:
        # Only a trial, so that terms that are refused leave no player behind.
        seating.open_table(caller.site.node.now(), Player("", asked.name), asked.terms)
        caller.limits.spend(limits.SIGN_UPS, caller.address)
        caller.visitor, token = await caller.site.accounts.create(
            asked.name, caller.cookie_language
        )
    host = caller.player
    room = await caller.site.lobby.open(host, asked.terms)
    hosting = Hosting(PlayerView(host.id, host.name), token, seen_by(caller, room, room.table))
    answer = Json(hosting, caller.language)
    return caller.welcome(answer, token) if token else answer


ROUTES: Final = [ApiRoute("POST", "/play", play, COMPRESSED)]
