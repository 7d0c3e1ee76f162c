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
from tensteps.web.pages.screens import SCREENS, Screen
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


def _route(screen: Screen) -> Route:
    async def shell(request: Request) -> Response:
        caller = await Caller.of(request)
        me = caller.visitor._asdict() if caller.visitor else None
        page = templates.get_template("app.html").render(
            me=me,
            screen=screen.name,
            site_url=site_url(request),
            indexed_as=screen.path if screen.indexed else None,
        )
        response = HTMLResponse(page, headers={"Cache-Control": "no-store"})
        return caller.remember(response, caller.token) if me and not caller.has_bearer else response

    return Route(screen.path, shell, middleware=COMPRESSED)


ROUTES: Final = [_route(screen) for screen in SCREENS]
