"""Routes for the daily deal."""

from typing import Final

from msgspec import Struct

from tensteps.site.daily.views import DailyDeal, DailyHistory
from tensteps.table.model import Pace
from tensteps.table.protocol.table_view import TableView
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games.tables import seen_by
from tensteps.web.api.solo.rates import charge_for_look, charge_for_table
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body, Query
from tensteps.web.static import COMPRESSED


class WhichDate(Struct):
    """The player's own date, as YYYY-MM-DD. If it is left out, UTC's."""

    date: str | None = None


class DailyRequest(WhichDate):
    """`again` asks to practise a day that is over, even if the caller has played it before."""

    again: bool = False
    pace: Pace = "normal"


async def play_daily(caller: Caller, body: Body[DailyRequest]) -> TableView:
    """The caller's table for a day's deal, already started. Asked again, it is the same one."""
    player, asked = caller.player, body.read()
    charge_for_look(caller)
    room = await caller.site.daily_deals.table_for(
        player, asked.date, asked.again, asked.pace, before_opening=lambda: charge_for_table(caller)
    )
    return seen_by(caller, room, await room.current())


async def daily_deal(caller: Caller, query: Query[WhichDate]) -> DailyDeal:
    """A day's game, and how the caller did at it. Looking uses no try, and needs no player."""
    charge_for_look(caller)
    return await caller.site.daily_deals.view(caller.id, query.read().date)


async def daily_history(caller: Caller, query: Query[WhichDate]) -> DailyHistory:
    """The caller's streak at a date, and their tries at it and in the week before."""
    charge_for_look(caller)
    return await caller.site.daily_deals.history(caller.id, query.read().date)


ROUTES: Final = [
    ApiRoute("POST", "/daily", play_daily, COMPRESSED),
    ApiRoute("GET", "/daily", daily_deal),
    ApiRoute("GET", "/daily/history", daily_history),
]
