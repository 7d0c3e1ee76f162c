"""Routes for the coach's review of a game that is over."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tensteps.bots.coach.verdicts import Attempt
from tensteps.game.turn.moves import LONGEST_MOVE
from tensteps.site.reviews.views import GameReview
from tensteps.table.protocol.table_view import TableView
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games.replays import game_in_path, number_in_path
from tensteps.web.caller import Caller
from tensteps.web.parsing import Query


class WhichDecision(Struct):
    """`index` is that of a note in the review."""

    index: Annotated[int, Meta(ge=0, lt=2**31)] = 0


class ChosenLay(WhichDecision):
    """`lay` is the cards, with spaces between, of which to make the lay that is offered."""

    lay: Annotated[str, Meta(max_length=LONGEST_MOVE)] | None = None


class TriedMove(WhichDecision):
    """With no `move`, the one that was played."""

    move: Annotated[str, Meta(max_length=LONGEST_MOVE)] | None = None


async def review(caller: Caller) -> GameReview:
    """Each seat's accuracy, costliest decisions and good finds."""
    game = await game_in_path(caller, limits.REVIEWS, even_sealed=True)
    return await caller.site.reviews.review(game, caller.requester)


async def decision(caller: Caller, query: Query[ChosenLay]) -> TableView:
    """The table as the seat to move saw it, before one move of a finished game."""
    game = await game_in_path(caller, limits.REVIEWS, even_sealed=True)
    hand, asked = number_in_path(caller, "hand"), query.read()
    return await caller.site.reviews.decision(game, hand, asked.index, caller.requester, asked.lay)


async def verdict(caller: Caller, query: Query[TriedMove]) -> Attempt:
    """The coach's verdict on a move at that point."""
    game = await game_in_path(caller, limits.REVIEWS, even_sealed=True)
    hand, tried = number_in_path(caller, "hand"), query.read()
    return await caller.site.reviews.attempt(game, hand, tried.index, caller.requester, tried.move)


ROUTES: Final = [
    ApiRoute("GET", "/tables/{code}/games/{game}/review", review),
    ApiRoute("GET", "/tables/{code}/games/{game}/hands/{hand}/decision", decision),
    ApiRoute("GET", "/tables/{code}/games/{game}/hands/{hand}/verdict", verdict),
]
