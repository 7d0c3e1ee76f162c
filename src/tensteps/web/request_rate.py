"""The limit on all requests from an address. It comes before routing, so no route can skip it."""

from collections.abc import Awaitable, Callable
from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tensteps.site.refusals import TooMany
from tensteps.web.caller import address_of
from tensteps.web.limits import CALLS

_FREE: Final = ("/healthz", "/metrics")

Refuse = Callable[[HTTPConnection, Exception], Awaitable[Response]]


class RequestRate:
    def __init__(self, app: ASGIApp, refuse: Refuse) -> None:
        self._app = app
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] != "lifespan" and not _is_free(scope["path"]):
                scope["app"].state.limits.spend(CALLS, address_of(scope))
        except TooMany as error:
            response = await self._refuse(HTTPConnection(scope), error)
            if scope["type"] == "websocket":
                await WebSocket(scope, receive, send).send_denial_response(response)
            else:
                await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _is_free(path: str) -> bool:
    return path in _FREE or path.startswith("/static/")
