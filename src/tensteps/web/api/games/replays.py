"""Routes for games that are over. Like the table, they are open to anyone who has its code.

A daily deal's are sealed until its day is over, and `_find` is the only way to a game.
"""

from typing import Final, Literal

from msgspec import Struct
from starlette.responses import PlainTextResponse

from tensteps.game.messages.message import Message
from tensteps.game.stats.luck import Luck
from tensteps.site.history.replays import GameId, game_over
from tensteps.table import seal
from tensteps.table.model import TableInfo
from tensteps.table.protocol.replays import GameSummary, HandReplay
from tensteps.table.refusals import NotFound, NotNow
from tensteps.table.snapshots import info_in
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller
from tensteps.web.parsing import Query, whole_number


class WhichGame(Struct):
    game: int | None = None


class GameLuck(Struct):
    seats: list[Luck]


async def _find(caller: Caller, game: int | None, even_sealed: bool = False) -> GameId:
    site = caller.site
    try:
        table = await (await caller.room()).current()
    except NotNow:
        # The table is halted, which takes nothing from the games that it finished.
        if game is None:
            raise
        caller.require_guesses_left()
        found = await site.replays.find(caller.connection.path_params["code"].upper(), game)
        past = await site.replays.stored_game(found)
        _require_unsealed(caller, info_in(past.snapshot), even_sealed)
        return found
    _require_unsealed(caller, table, even_sealed)
    return await site.replays.find(table.code, game_over(table, game))


def _require_unsealed(caller: Caller, table: TableInfo, even_sealed: bool) -> None:
    now = caller.site.node.now()
    seal.require_visible(table, caller.id, now)
    if not even_sealed:
        seal.require_open(table, now)


async def game_in_path(
    caller: Caller, rate: limits.Rate = limits.REPLAYS, even_sealed: bool = False
) -> GameId:
    """`even_sealed` admits a sealed game's own player, for an answer that tells no hidden card."""
    caller.limits.spend(rate, caller.address)
    return await _find(caller, number_in_path(caller, "game"), even_sealed)


def number_in_path(caller: Caller, name: Literal["game", "hand"]) -> int:
    if (number := whole_number(caller.connection.path_params[name])) is None:
        raise NotFound(f"no-such-{name}", Message(f"refused-bad-{name}-number"))
    return number


async def record(caller: Caller, query: Query[WhichGame]) -> PlainTextResponse:
    """A finished game's record, as a text file."""
    caller.limits.spend(limits.REPLAYS, caller.address)
    game = await _find(caller, query.read().game)
    name, text = await caller.site.replays.record(game, caller.requester)
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return PlainTextResponse(text, headers=headers)


async def summary(caller: Caller) -> GameSummary:
    """The table as a game left it."""
    game = await game_in_path(caller, even_sealed=True)
    return await caller.site.replays.summary(game, caller.id, caller.site.node.now())


async def hand(caller: Caller) -> HandReplay:
    """One hand of a finished game, move by move."""
    game = await game_in_path(caller)
    return await caller.site.replays.hand(game, number_in_path(caller, "hand"), caller.requester)


async def luck(caller: Caller) -> GameLuck:
    """What the cards gave each seat, against what fair cards would have."""
    game = await game_in_path(caller, limits.LUCK)
    return GameLuck(await caller.site.replays.luck(game, caller.requester))


ROUTES: Final = [
    ApiRoute("GET", "/tables/{code}/record", record),
    ApiRoute("GET", "/tables/{code}/games/{game}", summary),
    ApiRoute("GET", "/tables/{code}/games/{game}/hands/{hand}", hand),
    ApiRoute("GET", "/tables/{code}/games/{game}/luck", luck),
]
