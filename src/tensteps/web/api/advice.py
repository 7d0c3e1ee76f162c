"""Routes that answer questions about a player's own hand."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from starlette.requests import Request

from tensteps.site import advice
from tensteps.table import offers
from tensteps.table.table_view import Fields
from tensteps.web import limits
from tensteps.web.api.route import route
from tensteps.web.caller import Caller
from tensteps.web.parsing import body


class Cards(Struct):
    cards: Annotated[list[str], Meta(max_length=20)]


async def arrange(caller: Caller, request: Request) -> Fields:
    room, cards = await caller.acting_in_room(), (await body(request, Cards)).cards
    return offers.lay(advice.arrange(await room.current(), caller.player.id, cards))


async def hint(caller: Caller, _: Request) -> Fields:
    table = await (await caller.acting_in_room(limits.HINTS)).current()
    found = await advice.hint(table, caller.player.id, caller.site.node.ai_moves)
    laid = advice.laid_by(table, found)
    lay = offers.lay(laid) if laid else None
    return {"seq": table.seq, "move": found.move, "reason": found.reason, "lay": lay}


ROUTES: Final = [
    route("POST", "/tables/{code}/arrange", arrange),
    route("POST", "/tables/{code}/hint", hint),
]
