"""robots.txt and the sitemap."""

from collections.abc import Sequence
from typing import Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.web.caller import Caller
from tensteps.web.invitations import required_site_url
from tensteps.web.pages.shell import templates

# No page is here: a crawler must fetch one to see its `noindex`, and a chat app to see its preview.
_FOR_PROGRAMS: Final = ("/api/", "/healthz", "/metrics")


def crawler_routes(indexed_paths: Sequence[str]) -> list[Route]:
    def route(name: str, media_type: str) -> Route:
        async def endpoint(request: Request) -> Response:
            await Caller.of(request)
            text = templates.get_template(name).render(
                site_url=required_site_url(request), indexed=indexed_paths, closed=_FOR_PROGRAMS
            )
            return Response(text, headers={"Cache-Control": "no-cache"}, media_type=media_type)

        return Route(f"/{name}", endpoint)

    return [route("robots.txt", "text/plain"), route("sitemap.xml", "application/xml")]
