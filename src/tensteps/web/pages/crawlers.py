"""robots.txt and the sitemap."""

from typing import Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.text.catalogue import ENGLISH
from tensteps.web.caller import Caller
from tensteps.web.invitations import required_site_url
from tensteps.web.pages import checker
from tensteps.web.pages.page_list import PAGES
from tensteps.web.pages.screens import SCREENS
from tensteps.web.pages.templating import templates_in

# No page is here: a crawler must fetch one to see its `noindex`, and a chat app to see its preview.
_FOR_PROGRAMS: Final = ("/api/", "/healthz", "/metrics")
_INDEXED: Final = (
    *(screen.path for screen in SCREENS if screen.indexed),
    checker.PATH,
    *(page.path for page in PAGES),
)


def _route(name: str, media_type: str) -> Route:
    async def endpoint(request: Request) -> Response:
        await Caller.of(request)
        template = templates_in(ENGLISH).get_template(name)  # Neither file has any words.
        text = template.render(
            site_url=required_site_url(request), indexed=_INDEXED, closed=_FOR_PROGRAMS
        )
        return Response(text, headers={"Cache-Control": "no-cache"}, media_type=media_type)

    return Route(f"/{name}", endpoint)


ROUTES: Final = [_route("robots.txt", "text/plain"), _route("sitemap.xml", "application/xml")]
