"""Routes for players and their accounts."""

from typing import Final

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from tensteps.game.messages.message import Message
from tensteps.site.players.credentials import digest
from tensteps.site.players.names import login_key
from tensteps.table.faces import PersonFace, default_face
from tensteps.table.refusals import Invalid
from tensteps.text.catalogue import ENGLISH, Language
from tensteps.text.negotiation import language_tagged
from tensteps.web.answers import Json
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.languages import checked_language
from tensteps.web.caller import COOKIE, Caller
from tensteps.web.limits import ACCOUNT_CHANGES, HASHES, PASSWORDS, SIGN_INS, SIGN_UPS
from tensteps.web.parsing import Body


class Naming(Struct):
    name: str


class AccountChange(Struct):
    """What is left out stays as it is. A `language` of null follows `Accept-Language`."""

    name: str | UnsetType = UNSET
    face: PersonFace | UnsetType = UNSET
    language: str | UnsetType | None = UNSET


class LanguageChoice(Struct):
    """Null follows `Accept-Language`."""

    language: str | None


class Login(Struct):
    login: str
    password: str
    old_password: str = ""


class PlayerView(Struct):
    id: str
    name: str


class SignedIn(PlayerView):
    token: str


class AccountView(PlayerView):
    """`reserved` is the part of `chips` that tables hold. `other_devices` counts sign-ins."""

    face: PersonFace
    language: str | None
    login: str | None
    chips: int
    reserved: int
    top_up_at: float | None
    other_devices: int


class VisitorView(Struct, omit_defaults=True):
    """`language` is the one that the caller's pages are in. It is left out for English."""

    player: PlayerView | None
    language: str = ENGLISH.tag


class Done(Struct):
    pass


async def sign_up(caller: Caller, body: Body[Naming]) -> Json[SignedIn]:
    """Make a new player."""
    name = body.read().name
    caller.limits.spend(SIGN_UPS, caller.address)
    player, token = await caller.site.accounts.create(name, caller.cookie_language)
    answer = Json(SignedIn(player.id, player.name, token))
    # A page may have been opened before its browser had a player, and the cookie is a guest's only
    # key. A program, which names no origin, gets the new player's cookie.
    if caller.visitor and not caller.has_bearer and "origin" in caller.connection.headers:
        return answer
    return caller.welcome(answer, token)


async def sign_in(caller: Caller, body: Body[Login]) -> Json[SignedIn]:
    """Get a token for a sign-in name and password."""
    given = body.read()
    caller.limits.spend(PASSWORDS, caller.address)
    caller.limits.spend(SIGN_INS, digest(login_key(given.login)))  # Against many addresses.
    with caller.limits.holding(HASHES, "all"):
        player, token = await caller.site.accounts.sign_in(given.login, given.password)
    return caller.remember(Json(SignedIn(player.id, player.name, token)), token)


async def sign_out(caller: Caller) -> Json[Done]:
    """Make the caller's token stop working."""
    if caller.visitor:
        await caller.site.accounts.sign_out(caller.visitor, caller.token)
    return _signed_out()


async def sign_out_others(caller: Caller) -> AccountView:
    """Sign the caller's other devices out, and end the codes and seat links that they may hold."""
    caller.limits.spend(ACCOUNT_CHANGES, caller.player.id)
    await caller.site.accounts.sign_out_others(caller.player, caller.token)
    return await me(caller)


async def delete(caller: Caller) -> Json[Done]:
    """Leave every table, and erase the account."""
    await caller.site.accounts.delete(caller.player, caller.token)
    return _signed_out()


def _signed_out() -> Json[Done]:
    answer = Json(Done())
    answer.delete_cookie(COOKIE)
    return answer


async def visitor(caller: Caller) -> VisitorView:
    """Who is calling, if the site knows."""
    return _visitor_view(caller, caller.own_language)


def _visitor_view(caller: Caller, language: Language) -> VisitorView:
    player = caller.visitor
    return VisitorView(PlayerView(player.id, player.name) if player else None, language.tag)


async def choose_language(caller: Caller, body: Body[LanguageChoice]) -> Json[VisitorView]:
    """Choose a language. The caller's player keeps it, or else a cookie."""
    language = checked_language(body.read().language)
    if player := caller.visitor:
        caller.limits.spend(ACCOUNT_CHANGES, player.id)
        await caller.site.accounts.choose_language(player, caller.token, language)
    answer = Json(_visitor_view(caller, language or caller.browser_language))
    return caller.remember_language(answer, None if player else language)


async def me(caller: Caller) -> AccountView:
    """The caller's account."""
    accounts = caller.site.accounts
    account = await accounts.of(caller.player)
    return AccountView(
        id=account.id,
        name=account.name,
        face=account.player.face or default_face(account.id),
        language=language.tag if (language := language_tagged(account.language)) else None,
        login=account.login,
        chips=account.chips,
        reserved=account.reserved,
        top_up_at=accounts.top_up_at(account),
        other_devices=await accounts.other_devices(caller.player, caller.token),
    )


async def change(caller: Caller, body: Body[AccountChange]) -> Json[AccountView]:
    """Change the caller's name, face or language."""
    caller.limits.spend(ACCOUNT_CHANGES, caller.player.id)
    given = body.read()
    name = None if given.name is UNSET else given.name
    face = None if given.face is UNSET else given.face
    language = UNSET if given.language is UNSET else checked_language(given.language)
    if name is None and face is None and language is UNSET:
        raise Invalid("bad-request", Message("refused-nothing-to-change"))
    if name is not None or face is not None:
        await caller.site.accounts.change(caller.player, caller.token, name, face)
    if language is UNSET:
        return Json(await me(caller))
    await caller.site.accounts.choose_language(caller.player, caller.token, language)
    return caller.remember_language(Json(await me(caller)), None)


async def set_login(caller: Caller, body: Body[Login]) -> AccountView:
    """Set the sign-in name and password. Changing them signs other devices out."""
    player, given = caller.player, body.read()
    caller.limits.spend(PASSWORDS, caller.address)
    with caller.limits.holding(HASHES, "all"):
        await caller.site.accounts.set_login(player, caller.token, **asdict(given))
    return await me(caller)


async def top_up(caller: Caller) -> AccountView:
    """Bring a low balance up, once a day."""
    caller.limits.spend(ACCOUNT_CHANGES, caller.player.id)
    await caller.site.accounts.top_up(caller.player, caller.token)
    return await me(caller)


ROUTES: Final = [
    ApiRoute("POST", "/players", sign_up),
    ApiRoute("POST", "/sign-in", sign_in),
    ApiRoute("POST", "/sign-out", sign_out),
    ApiRoute("GET", "/visitor", visitor),
    ApiRoute("PATCH", "/visitor", choose_language),
    ApiRoute("GET", "/me", me),
    ApiRoute("PATCH", "/me", change),
    ApiRoute("DELETE", "/me", delete),
    ApiRoute("POST", "/me/login", set_login),
    ApiRoute("POST", "/me/sign-out-others", sign_out_others),
    ApiRoute("POST", "/me/top-up", top_up),
]
