"""An API route. Its handler's signature says what it takes and answers, for OpenAPI too.

    async def rename(caller: Caller, body: Body[Naming]) -> Account:
        '''Change the caller's name.'''

The second parameter is a `Body` or a `Query`, or is left out. A handler that sets a cookie or a
status answers with a `Json[...]`.
"""

from collections.abc import Awaitable, Callable, Sequence
from inspect import getdoc
from typing import Any, Literal, get_args, get_origin, get_type_hints

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.web.answers import Json
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body, Query, received

Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]


class ApiRoute(Route):
    def __init__(
        self,
        method: Method,
        path: str,
        handler: Callable[..., Awaitable[object]],
        middleware: Sequence[Middleware] = (),
    ) -> None:
        hints = get_type_hints(handler)
        self.method = method
        self.summary = (getdoc(handler) or "").partition("\n")[0]
        self.body = _inside(hints.get("body"), Body)
        self.query = _inside(hints.get("query"), Query)
        self.answer = _inside(hints["return"], Json) or hints["return"]

        async def endpoint(request: Request) -> Response:
            # Before the token is checked, or a slow body could outlast a sign-out.
            raw = b"" if method == "GET" else await received(request)
            caller = await Caller.of(request)
            if self.body:
                answer = await handler(caller, Body(raw, self.body))
            elif self.query:
                answer = await handler(caller, Query(request, self.query))
            else:
                answer = await handler(caller)
            return answer if isinstance(answer, Response) else Json(answer, caller.language)

        super().__init__(
            f"/api{path}", endpoint, methods=[method], name=handler.__name__, middleware=middleware
        )


def _inside(hint: object, wrapper: type) -> Any:
    """`Naming`, given `Body[Naming]` and `Body`."""
    return get_args(hint)[0] if get_origin(hint) is wrapper else None
