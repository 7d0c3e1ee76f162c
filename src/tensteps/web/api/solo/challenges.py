"""Routes for challenges."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tensteps.site.challenges.definitions import CHALLENGES
from tensteps.site.challenges.views import ChallengeList
from tensteps.table.model import Pace
from tensteps.table.protocol.table_view import TableView
from tensteps.table.terms import HIGHEST_STAKE
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games.tables import seen_by
from tensteps.web.api.solo.rates import charge_for_look, charge_for_table
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body
from tensteps.web.static import COMPRESSED


class ChallengeRequest(Struct):
    """`stake` is the one that the player was shown. If it is given, no other is played for."""

    number: Annotated[int, Meta(ge=1, le=len(CHALLENGES))]
    stake: Annotated[int, Meta(ge=0, le=HIGHEST_STAKE)] | None = None
    pace: Pace = "normal"


async def challenges(caller: Caller) -> ChallengeList:
    """Every challenge, as it stands for the caller or for a new player."""
    charge_for_look(caller)
    return await caller.site.challenges.listed(caller.requester)


async def start_challenge(caller: Caller, body: Body[ChallengeRequest]) -> TableView:
    """The caller's table for a challenge, already started; the same one until its game ends."""
    player, asked = caller.player, body.read()
    charge_for_look(caller)
    room = await caller.site.challenges.start(
        player,
        asked.number,
        asked.stake,
        asked.pace,
        before_opening=lambda: charge_for_table(caller),
    )
    return seen_by(caller, room, await room.current())


ROUTES: Final = [
    ApiRoute("GET", "/challenges", challenges, COMPRESSED),
    ApiRoute("POST", "/challenges", start_challenge, COMPRESSED),
]
