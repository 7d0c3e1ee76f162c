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
from tensteps.web.answers import explain, language_headers, refusal_headers
from tensteps.web.caller import Caller
from tensteps.web.invitations import site_url
from tensteps.web.pages.addresses import in_every_language, plain_path, prefix_of
from tensteps.web.pages.page_list import PAGES, Page
from tensteps.web.pages.page_rules import PageRules, page_rules_for, rules_query
from tensteps.web.pages.prose import prose
from tensteps.web.pages.templating import templates_in
from tensteps.web.static import COMPRESSED


def _routes(page: Page) -> list[Route]:
    async def endpoint(request: Request) -> Response:
        caller = await Caller.of(request)
        language = caller.language
        caller.limits.spend(limits.PAGES, caller.address)
        shown = await page_rules_for(caller, request)
        if shown.query:  # Reading unusual rules, explaining them and drawing them are each slow.
            await next_slice()
            guide(shown.rules)
            await next_slice()
        url, indexed_as = site_url(request), None if shown.query else page.path
        draw = partial(_pieces, request, language, page, shown, site_url=url, indexed_as=indexed_as)
        if page.name == "card":
            pieces = draw("card")
        else:
            pieces = draw("article", prose=await prose(page.name, shown.rules, language))
        keep = "no-store" if shown.table else "no-cache"
        headers = {"Cache-Control": keep, **language_headers(language)}
        return HTMLResponse("".join(await collect(pieces)), headers=headers)

    return in_every_language(page.path, endpoint, COMPRESSED)


def error_page(request: HTTPConnection, error: Exception, language: Language) -> Response:
    status, problem = explain(error)
    title = Message("error-page-title", code=problem.error)
    page = Page("error", title, title, Message("error-page-summary"), cards="S")
    html = "".join(_pieces(request, language, page, PageRules(), "error", cause=problem.message))
    headers = {
        "Cache-Control": "no-cache",
        **language_headers(language),
        **refusal_headers(error, status),
    }
    return HTMLResponse(html, status, headers)


def _pieces(
    request: HTTPConnection,
    language: Language,
    page: Page,
    shown: PageRules,
    template: str,
    **more: object,
) -> Iterator[str]:
    found = templates_in(language).get_template(f"pages/{template}.html")
    new_table = f"/new{rules_query(shown.rules)}"
    here, prefix = plain_path(request) + shown.query, prefix_of(request)
    return found.generate(
        page=page, shown=shown, new_table=new_table, here=here, prefix=prefix, **more
    )


ROUTES: Final = [route for page in PAGES for route in _routes(page)]
