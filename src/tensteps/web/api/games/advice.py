"""Routes that answer questions about a player's own hand."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tensteps.game.messages.message import Message
from tensteps.site import advice
from tensteps.site.reviews.hints import note_hint
from tensteps.table.protocol.offers import OfferedLay, offered_lay
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body


class PickedCards(Struct):
    cards: Annotated[list[str], Meta(max_length=20)]


class HintRequest(Struct):
    """`simple` asks for a beginner's hint, which always lays, instead of the expert's."""

    simple: bool = False


class HintView(Struct):
    """`lay` is the move's groups, if the move is a lay."""

    seq: int
    move: str
    reason: Message
    lay: OfferedLay | None


async def arrange(caller: Caller, body: Body[PickedCards]) -> OfferedLay:
    """Split the caller's chosen cards into its phase, and play nothing."""
    room, cards = await caller.acting_in_room(), body.read().cards
    table = await room.current()
    return offered_lay(advice.arrange(table, table.own_seat(caller.player.id), cards))


async def hint(caller: Caller, body: Body[HintRequest]) -> HintView:
    """Suggest a move, and play nothing. The decision then earns no accuracy."""
    table = await (await caller.acting_in_room(limits.HINTS)).current()
    found = await advice.hint(
        table, caller.player.id, caller.site.node.ai_moves, body.read().simple
    )
    await note_hint(caller.site.database, table)
    laid = advice.laid_by(table, found)
    return HintView(table.seq, found.move, found.reason, offered_lay(laid) if laid else None)


ROUTES: Final = [
    ApiRoute("POST", "/tables/{code}/arrange", arrange),
    ApiRoute("POST", "/tables/{code}/hint", hint),
]
