"""Routes that list a player's own tables, chips and results."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tensteps.site.my_games.ended import EndedGame, ended_games
from tensteps.site.progress.views import GameResult
from tensteps.store import ledger
from tensteps.table.protocol.listings import TableSummary
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller
from tensteps.web.parsing import Query

PAGE: Final = 50


class UnfinishedTables(Struct):
    tables: list[TableSummary]


class EndedGames(Struct):
    games: list[EndedGame]


class BeforeId(Struct):
    before: Annotated[int, Meta(ge=0, le=2**62)] | None = None


class LedgerLine(Struct):
    id: int
    at: float
    amount: int
    reason: ledger.Reason
    code: str | None


class LedgerPage(Struct):
    lines: list[LedgerLine]
    more: bool


class BeforeTime(Struct):
    before: Annotated[float, Meta(ge=0, le=1e12)] | None = None


class ResultsPage(Struct):
    results: list[GameResult]
    more: bool


async def unfinished(caller: Caller) -> UnfinishedTables:
    """The caller's unfinished tables, the last played first."""
    return UnfinishedTables(await caller.site.unfinished.listed(caller.player))


async def ended(caller: Caller) -> EndedGames:
    """The caller's games over days that have ended in the last 14 days, the latest first."""
    return EndedGames(await ended_games(caller.site.node, caller.player.id))


async def ledger_page(caller: Caller, query: Query[BeforeId]) -> LedgerPage:
    """The movements of the caller's chips, newest first."""
    before = query.read().before
    rows = await ledger.lines_of(caller.site.database, caller.player.id, before, PAGE + 1)
    return LedgerPage([LedgerLine(**row._asdict()) for row in rows[:PAGE]], len(rows) > PAGE)


async def results_page(caller: Caller, query: Query[BeforeTime]) -> ResultsPage:
    """The caller's finished games, newest first."""
    before, player = query.read().before, caller.player.id
    results, more = await caller.site.progress.past_games(player, before, PAGE, caller.requester)
    return ResultsPage(results, more)


ROUTES: Final = [
    ApiRoute("GET", "/me/tables", unfinished),
    ApiRoute("GET", "/me/ended-games", ended),
    ApiRoute("GET", "/me/ledger", ledger_page),
    ApiRoute("GET", "/me/results", results_page),
]
