"""The pages' addresses, and the page for a request that went wrong."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tensteps.game.messages.message import Message
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.text.catalogue import Language
from tensteps.text.guide import guide
from tensteps.web import limits
from tensteps.web.answers import explain, refusal_headers
from tensteps.web.caller import Caller, language_of
from tensteps.web.invitations import site_url
from tensteps.web.pages.page_list import PAGES, Page
from tensteps.web.pages.page_rules import PageRules, page_rules_for, rules_query
from tensteps.web.pages.prose import prose
from tensteps.web.pages.templating import VARIES_BY_LANGUAGE, templates_in
from tensteps.web.static import COMPRESSED


def _route(page: Page) -> Route:
    async def endpoint(request: Request) -> Response:
        caller, language = await Caller.of(request), language_of(request)
        caller.limits.spend(limits.PAGES, caller.address)
        shown = await page_rules_for(caller, request)
        if shown.query:  # Reading unusual rules, explaining them and drawing them are each slow.
            await next_slice()
            guide(shown.rules)
            await next_slice()
        url, indexed_as = site_url(request), None if shown.query else page.path
        draw = partial(_pieces, language, page, shown, site_url=url, indexed_as=indexed_as)
        if page.name == "card":
            pieces = draw("card")
        else:
            pieces = draw("article", prose=await prose(page.name, shown.rules, language))
        headers = {"Cache-Control": "no-store" if shown.table else "no-cache", **VARIES_BY_LANGUAGE}
        return HTMLResponse("".join(await collect(pieces)), headers=headers)

    return Route(page.path, endpoint, name=page.name, middleware=COMPRESSED)


def error_page(request: HTTPConnection, error: Exception) -> Response:
    status, problem = explain(error)
    title = Message("error-page-title", code=problem.error)
    page = Page("error", title, title, Message("error-page-summary"), cards="S")
    html = "".join(_pieces(language_of(request), page, PageRules(), "error", cause=problem.message))
    headers = {"Cache-Control": "no-cache", **VARIES_BY_LANGUAGE, **refusal_headers(error, status)}
    return HTMLResponse(html, status, headers)


def _pieces(
    language: Language, page: Page, shown: PageRules, template: str, **more: object
) -> Iterator[str]:
    found = templates_in(language).get_template(f"pages/{template}.html")
    new_table = f"/new{rules_query(shown.rules)}"
    return found.generate(page=page, shown=shown, new_table=new_table, **more)


ROUTES: Final = [_route(page) for page in PAGES]
