"""The route that says where this site's source code is."""

from typing import Final

from msgspec import Struct

from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller


class SourceLink(Struct):
    url: str | None


async def source(caller: Caller) -> SourceLink:
    """Where the operator says that this site's source code is."""
    return SourceLink(caller.connection.app.state.source_url)


ROUTES: Final = [ApiRoute("GET", "/source", source)]
