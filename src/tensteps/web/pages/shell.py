"""The one HTML page from which the client draws all of its screens."""

import re
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tensteps.web.caller import Caller
from tensteps.web.invitations import site_url
from tensteps.web.static import COMPRESSED, static


def _unindented(html: Markup) -> Markup:
    """Preact keeps the server's elements in place only if no blank text lies between them."""
    return Markup(re.sub(r"\n *", "", html))


templates: Final = Environment(
    loader=PackageLoader("tensteps.web"), autoescape=True, undefined=StrictUndefined
)
# head.html keeps a page out of search engines unless it is given a path to be `indexed_as`.
templates.globals.update(static=static, site_url=None, indexed_as=None)
templates.filters["unindented"] = _unindented


def _route(path: str, screen: str) -> Route:
    async def shell(request: Request) -> Response:
        caller = await Caller.of(request)
        me = caller.visitor._asdict() if caller.visitor else None
        page = templates.get_template("app.html").render(
            me=me,
            screen=screen,
            site_url=site_url(request),
            indexed_as=path if screen == "home" else None,
        )
        response = HTMLResponse(page, headers={"Cache-Control": "no-store"})
        return caller.remember(response, caller.token) if me and not caller.has_bearer else response

    return Route(path, shell, middleware=COMPRESSED)


_SCREENS: Final = {
    "/": "home",
    "/new": "new",
    "/lobby": "lobby",
    "/me": "profile",
    "/t/{code}": "table",
    "/t/{code}/games/{game}": "replay",
}
ROUTES: Final = [_route(path, screen) for path, screen in _SCREENS.items()]
