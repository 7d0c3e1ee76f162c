"""A page's address in each language: /de/rules beside /rules."""

from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import quote

from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from tensteps.text.negotiation import all_languages
from tensteps.web.caller import language_in_path


class _RouteInLanguage(Route):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return super().matches(scope) if language_in_path(scope) else (Match.NONE, {})


def in_every_language(
    path: str,
    endpoint: Callable[[Request], Awaitable[Response]],
    middleware: Sequence[Middleware] = (),
) -> list[Route]:
    """The path itself, which follows the caller, and the path after any language's tag."""
    return [
        Route(path, endpoint, middleware=middleware),
        _RouteInLanguage(f"/{{language}}{path}", endpoint, middleware=middleware),
    ]


def alternates(path: str) -> dict[str, str]:
    """A page's addresses, by their `hreflang`."""
    return {"x-default": path} | {each.tag: f"/{each.tag}{path}" for each in all_languages()}


def prefix_of(request: HTTPConnection) -> str:
    """What this page's links begin with, to stay in its language: "/de", or nothing."""
    language = language_in_path(request.scope)
    return f"/{language.tag}" if language else ""


def plain_path(request: HTTPConnection) -> str:
    """Without its language."""
    return quote(request.scope["path"][len(prefix_of(request)) :]) or "/"
