"""The limits on all requests from an address. They come before routing, so no route skips them."""

from collections.abc import Awaitable, Callable
from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tensteps.site.runtime.work import time_slices
from tensteps.table.refusals import TooMany
from tensteps.web.caller import address_of
from tensteps.web.limits import AT_ONCE, CALLS, Limits

_FREE: Final = ("/healthz", "/metrics")

Refuse = Callable[[HTTPConnection, Exception], Awaitable[Response]]


class RequestRate:
    def __init__(self, app: ASGIApp, refuse: Refuse) -> None:
        self._app = app
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] != "lifespan":
                await _admit(scope)
        except TooMany as error:
            response = await self._refuse(HTTPConnection(scope), error)
            if scope["type"] == "websocket":
                await WebSocket(scope, receive, send).send_denial_response(response)
            else:
                await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)


async def _admit(scope: Scope) -> None:
    limits: Limits = scope["app"].state.limits
    time_slices.visitor.set(address := address_of(scope))
    try:
        limits.spend(AT_ONCE, address)
    except TooMany:
        # Or a flood on many connections would have a request from each in every turn of the loop.
        await time_slices.next_slice(owner=("flooding", address))
    if not _is_free(scope["path"]):
        limits.spend(CALLS, address)


def _is_free(path: str) -> bool:
    return path in _FREE or path.startswith("/static/")
