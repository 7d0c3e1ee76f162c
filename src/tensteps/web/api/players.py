"""Routes for players and their accounts."""

from collections.abc import Sequence
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from tensteps.site.players.credentials import digest
from tensteps.site.players.names import login_key
from tensteps.store import ledger, tables
from tensteps.table.model import Player
from tensteps.table.table_view import Fields
from tensteps.web.answers import json
from tensteps.web.api.route import route
from tensteps.web.caller import COOKIE, Caller
from tensteps.web.limits import ACCOUNT_CHANGES, HASHES, PASSWORDS, SIGN_INS, SIGN_UPS
from tensteps.web.parsing import body, query

PAGE: Final = 50


class Naming(Struct):
    name: str


class Login(Struct):
    login: str
    password: str
    old_password: str = ""


class LedgerPage(Struct):
    before: Annotated[int, Meta(ge=0, le=2**62)] | None = None


class ResultsPage(Struct):
    before: Annotated[float, Meta(ge=0, le=1e12)] | None = None


async def sign_up(caller: Caller, request: Request) -> Response:
    name = (await body(request, Naming)).name
    caller.limits.spend(SIGN_UPS, caller.address)
    player, token = await caller.site.accounts.create(name)
    # A page may have been opened before its browser had a player, and the cookie is a guest's only
    # key. A program, which names no origin, gets the new player's cookie.
    if caller.visitor and not caller.has_bearer and "origin" in request.headers:
        return _introduction(player, token)
    return caller.remember(_introduction(player, token), token)


async def sign_in(caller: Caller, request: Request) -> Response:
    given = await body(request, Login)
    caller.limits.spend(PASSWORDS, caller.address)
    caller.limits.spend(SIGN_INS, digest(login_key(given.login)))  # Against many addresses.
    with caller.limits.holding(HASHES, "all"):
        player, token = await caller.site.accounts.sign_in(given.login, given.password)
    return caller.remember(_introduction(player, token), token)


def _introduction(player: Player, token: str) -> Response:
    return json({**player._asdict(), "token": token})


async def sign_out(caller: Caller, _: Request) -> Response:
    if caller.visitor:
        await caller.site.accounts.sign_out(caller.token)
    return await _farewell(caller)


async def delete(caller: Caller, _: Request) -> Response:
    await caller.site.accounts.delete(caller.player, caller.token)
    return await _farewell(caller)


async def _farewell(caller: Caller) -> Response:
    if caller.visitor:
        await caller.site.accounts.drop_signed_out(caller.id)
    response = json({})
    response.delete_cookie(COOKIE)
    return response


async def visitor(caller: Caller, _: Request) -> Fields:
    return {"player": caller.visitor and caller.visitor._asdict()}


async def me(caller: Caller, _: Request) -> Fields:
    account = await caller.site.accounts.of(caller.player)
    shown = {name: getattr(account, name) for name in ("id", "name", "login", "chips", "reserved")}
    return shown | {"top_up_at": caller.site.accounts.top_up_at(account)}


async def rename(caller: Caller, request: Request) -> Fields:
    caller.limits.spend(ACCOUNT_CHANGES, caller.player.id)
    name = (await body(request, Naming)).name
    await caller.site.accounts.rename(caller.player, caller.token, name)
    return await me(caller, request)


async def set_login(caller: Caller, request: Request) -> Fields:
    player, given = caller.player, await body(request, Login)
    caller.limits.spend(PASSWORDS, caller.address)
    accounts = caller.site.accounts
    with caller.limits.holding(HASHES, "all"):
        await accounts.set_login(player, caller.token, **asdict(given))
    await accounts.drop_signed_out(player.id)
    return await me(caller, request)


async def top_up(caller: Caller, request: Request) -> Fields:
    caller.limits.spend(ACCOUNT_CHANGES, caller.player.id)
    await caller.site.accounts.top_up(caller.player, caller.token)
    return await me(caller, request)


async def unfinished(caller: Caller, _: Request) -> Fields:
    return {"tables": await caller.site.lobby.unfinished(caller.player)}


async def ledger_lines(caller: Caller, request: Request) -> Fields:
    before = query(request, LedgerPage).before
    lines = await ledger.lines_of(caller.site.database, caller.player.id, before, PAGE + 1)
    return _page("lines", lines)


async def results(caller: Caller, request: Request) -> Fields:
    before = query(request, ResultsPage).before
    found = await tables.results_of(caller.site.database, caller.player.id, before, PAGE + 1)
    return _page("results", found)


def _page(name: str, rows: Sequence[NamedTuple]) -> Fields:
    return {name: [row._asdict() for row in rows[:PAGE]], "more": len(rows) > PAGE}


ROUTES: Final = [
    route("POST", "/players", sign_up),
    route("POST", "/sign-in", sign_in),
    route("POST", "/sign-out", sign_out),
    route("GET", "/visitor", visitor),
    route("GET", "/me", me),
    route("PATCH", "/me", rename),
    route("DELETE", "/me", delete),
    route("POST", "/me/login", set_login),
    route("POST", "/me/top-up", top_up),
    route("GET", "/me/tables", unfinished),
    route("GET", "/me/ledger", ledger_lines),
    route("GET", "/me/results", results),
]
