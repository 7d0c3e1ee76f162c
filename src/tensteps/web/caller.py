"""Who is calling, from where, in which language, and about which table."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from ipaddress import IPv6Address, ip_network
from typing import Final, TypeVar

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Scope

from tensteps.game.messages.message import Message
from tensteps.site.runtime.room import Room
from tensteps.site.runtime.work.fair_queue import Requester
from tensteps.site.site import Site
from tensteps.store.clubs.members import Club
from tensteps.table import seal
from tensteps.table.model import Player
from tensteps.table.refusals import Forbidden, NotFound, Unauthenticated
from tensteps.text.catalogue import Language
from tensteps.text.negotiation import best_language, language_tagged
from tensteps.web import limits
from tensteps.web.limits import GUESSES, MOVES, Limits, Rate

R = TypeVar("R", bound=Response)

COOKIE: Final = "tensteps"
LANGUAGE_COOKIE: Final = "tensteps-language"  # A choice that no player keeps.
# An open page names its own language, so that a choice made elsewhere cannot mix two on its screen.
PAGE_LANGUAGE: Final = "tensteps-language"
_LOOKED_UP: Final = "tensteps.looked-up"
_COOKIE_LIFE: Final = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.
_COOKIES: Final = {
    name: re.compile(rf"(?:^|;) *{name}=([^;]*)") for name in (COOKIE, LANGUAGE_COOKIE)
}


def address_of(scope: Scope) -> str:
    """For limits. A home with IPv6 has a whole /64 to choose from."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        ipv6 = IPv6Address(host)
    except ValueError:
        return host
    return str(ipv6.ipv4_mapped or ip_network((int(ipv6), 64), strict=False))


def language_in_path(scope: Scope) -> Language | None:
    """German, for /de/rules."""
    return language_tagged(scope["path"].removeprefix("/").partition("/")[0])


def _cookie(connection: HTTPConnection, name: str) -> str:
    """Starlette would unquote every cookie, which in some Pythons takes quadratic time."""
    found: list[str] = _COOKIES[name].findall(";".join(connection.headers.getlist("cookie")))
    return found[-1].strip(' "') if found else ""


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.site: Site = connection.app.state.site
        self.limits: Limits = connection.app.state.limits
        self.visitor: Player | None = None
        authorization = connection.headers.get("authorization", "")
        scheme, _, bearer = authorization.partition(" ")
        # Any other scheme is a proxy's business, as when a family puts a password on the site.
        self.has_bearer = scheme.lower() == "bearer"
        self.token = bearer.strip() if self.has_bearer else _cookie(connection, COOKIE)
        self._sent_token = self.token
        # A television asks as a stranger, whoever is signed in on its browser. It still speaks
        # their language.
        if connection.query_params.get("as") == "watcher":
            self.has_bearer, self.token = False, ""

    @classmethod
    async def of(cls, connection: HTTPConnection) -> "Caller":
        caller = cls(connection)
        method = connection.scope.get("method")  # None for a socket.
        if method is None or not (caller.has_bearer or method in ("GET", "HEAD")):
            caller._require_own_origin()
        player = await caller.look_up()
        caller.visitor = player if caller.token else None
        # A stale cookie only makes its browser a stranger, who can sign up afresh.
        if caller.has_bearer and caller.visitor is None:
            raise Unauthenticated("bad-token", Message("refused-bad-token"))
        return caller

    @property
    def player(self) -> Player:
        if self.visitor is None:
            raise Unauthenticated("no-player", Message("refused-no-player"))
        return self.visitor

    @property
    def id(self) -> str | None:
        return self.visitor.id if self.visitor else None

    @cached_property
    def address(self) -> str:
        return address_of(self.connection.scope)

    @property
    def requester(self) -> Requester:
        """Whom a queue charges for the work."""
        return Requester(self.address, self.id)

    async def look_up(self) -> Player | None:
        """Until this has been done, the player's language is the one that this node last knew."""
        self.connection.scope[_LOOKED_UP] = True
        return await self.site.accounts.with_token(self._sent_token) if self._sent_token else None

    @property
    def is_looked_up(self) -> bool:
        return _LOOKED_UP in self.connection.scope

    @cached_property
    def language(self) -> Language:
        """That of the address, or of the page that calls, or else the caller's own."""
        return (
            language_in_path(self.connection.scope)
            or language_tagged(self.connection.headers.get(PAGE_LANGUAGE))
            or self.own_language
        )

    @property
    def own_language(self) -> Language:
        return self.chosen_language or self.browser_language

    @property
    def chosen_language(self) -> Language | None:
        return self.player_language or self.cookie_language

    @property
    def player_language(self) -> Language | None:
        return self.site.accounts.language_of(self._sent_token)

    @cached_property
    def cookie_language(self) -> Language | None:
        return language_tagged(_cookie(self.connection, LANGUAGE_COOKIE))

    @cached_property
    def browser_language(self) -> Language:
        return best_language(",".join(self.connection.headers.getlist("accept-language")))

    async def room(self, code: str | None = None) -> Room:
        """The table with this code, or the one in the path, unless it is sealed to the caller."""
        with self.guessing():
            room = await self.site.rooms.at(code or self.connection.path_params["code"])
        if room.table.seat_of(self.id) is None:
            self.require_guesses_left()
        seal.require_visible(room.table, self.id, self.site.node.now())
        return room

    async def acting_in_room(self, rate: Rate = MOVES) -> Room:
        """The table in the path, once this player has been charged for acting at it."""
        self.limits.spend(rate, self.player.id)
        return await self.room()

    async def club(self, code: str | None = None) -> Club:
        """The club with this code, or the one in the path, to which the caller must belong."""
        with self.guessing():
            code = self.connection.path_params["code"] if code is None else code
            return await self.site.clubs.as_member(code, self.id)

    async def club_to_join(self) -> Club:
        """The club in the path, whether or not the caller belongs to it."""
        with self.guessing():
            club, _ = await self.site.clubs.with_code(self.connection.path_params["code"], self.id)
            return club

    @contextmanager
    def guessing(self) -> Iterator[None]:
        """A code that is not found counts against the caller's address."""
        try:
            yield
        except NotFound:
            self.limits.spend(GUESSES, self.address)
            raise

    def require_guesses_left(self) -> None:
        """Once they are spent, a right guess at a short code must look like a wrong one.

        It is not asked at the caller's own table or pad, nor of a club's code, which is too long.
        """
        self.limits.check(GUESSES, self.address)

    @contextmanager
    def holding_a_socket(self) -> Iterator[None]:
        with ExitStack() as held:
            held.enter_context(self.limits.holding(limits.SOCKETS_OF_ADDRESS, self.address))
            if self.id:
                held.enter_context(self.limits.holding(limits.SOCKETS_OF_PLAYER, self.id))
            yield

    def remember(self, response: R, token: str) -> R:
        self._set_cookie(response, COOKIE, token)
        return response

    def welcome(self, response: R, token: str) -> R:
        """For a new player, who has taken over the cookie's language."""
        return self.remember(self.remember_language(response, None), token)

    def remember_language(self, response: R, language: Language | None) -> R:
        if language:
            self._set_cookie(response, LANGUAGE_COOKIE, language.tag)
        elif _cookie(self.connection, LANGUAGE_COOKIE):
            response.delete_cookie(LANGUAGE_COOKIE)
        return response

    def _set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.connection.scope["scheme"] == "https"
        response.set_cookie(name, value, _COOKIE_LIFE, httponly=True, secure=secure)

    def _require_own_origin(self) -> None:
        """Browsers name the page behind every write and socket. Programs name none."""
        headers = self.connection.headers
        origin, host = headers.get("origin"), headers.get("host")
        own = (None, f"http://{host}", f"https://{host}", self.connection.app.state.public_url)
        if origin not in own:
            raise Forbidden("bad-origin", Message("refused-bad-origin"))
