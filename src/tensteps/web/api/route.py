"""The shape of an API route: a caller and a request in, something that JSON can hold out."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.web.answers import json
from tensteps.web.caller import Caller
from tensteps.web.parsing import received

Handler = Callable[[Caller, Request], Awaitable[object]]


def route(method: str, path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        if method != "GET":
            # Before the token is checked, or a slow body could outlast a sign-out.
            await received(request)
        answer = await handler(await Caller.of(request), request)
        return answer if isinstance(answer, Response) else json(answer)

    return Route(f"/api{path}", endpoint, methods=[method], name=handler.__name__)
