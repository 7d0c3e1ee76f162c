"""Routes for games that are over. Like the table, they are open to anyone who has its code."""

from typing import Final

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tensteps.site.history.replays import GameId, game_over
from tensteps.site.runtime.work.fair_queue import Visitor
from tensteps.table.refusals import Missing, NotNow
from tensteps.table.table_view import Fields
from tensteps.web import limits
from tensteps.web.api.route import route
from tensteps.web.caller import Caller
from tensteps.web.parsing import query


class Which(Struct):
    game: int | None = None


async def _game(caller: Caller, request: Request, rate: limits.Rate = limits.REPLAYS) -> GameId:
    caller.limits.spend(rate, caller.address)
    in_path = "game" in request.path_params
    game = _number(request, "game") if in_path else query(request, Which).game
    try:
        table = await (await caller.room()).current()
    except NotNow:
        # The table is halted, which takes nothing from the games that it finished.
        if game is None:
            raise
        caller.limits.check(limits.GUESSES, caller.address)
        return await caller.site.replays.find(request.path_params["code"].upper(), game)
    return await caller.site.replays.find(table.code, game_over(table, game))


def _number(request: Request, what: str) -> int:
    digits = request.path_params[what]
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise Missing(f"no-such-{what}", f"There is no {what} with that number.")
    return int(digits)


def _visitor(caller: Caller) -> Visitor:
    return Visitor(caller.address, caller.id)


async def record(caller: Caller, request: Request) -> Response:
    name, text = await caller.site.replays.record(await _game(caller, request), _visitor(caller))
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return PlainTextResponse(text, headers=headers)


async def summary(caller: Caller, request: Request) -> Fields:
    return await caller.site.replays.summary(await _game(caller, request), caller.id)


async def hand(caller: Caller, request: Request) -> Fields:
    game = await _game(caller, request)
    return await caller.site.replays.hand(game, _number(request, "hand"), _visitor(caller))


async def luck(caller: Caller, request: Request) -> Fields:
    game = await _game(caller, request, limits.LUCK)
    return {"seats": await caller.site.replays.luck(game, _visitor(caller))}


ROUTES: Final = [
    route("GET", "/tables/{code}/record", record),
    route("GET", "/tables/{code}/games/{game}", summary),
    route("GET", "/tables/{code}/games/{game}/hands/{hand}", hand),
    route("GET", "/tables/{code}/games/{game}/luck", luck),
]
