"""The pages' addresses, and the page for a request that went wrong."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.text.guide import guide
from tensteps.web.answers import explain, refusal_headers
from tensteps.web.caller import Caller
from tensteps.web.invitations import site_url
from tensteps.web.limits import PAGES
from tensteps.web.pages.page_rules import Shown, rules_query, shown_for
from tensteps.web.pages.prose import page_templates, prose
from tensteps.web.static import COMPRESSED


class Page(NamedTuple):
    name: str
    label: str
    title: str
    summary: str
    cards: str  # Fanned out beside the title.

    @property
    def follows_rules(self) -> bool:
        return self.name in ("rules", "card", "faq")


_PAGES: Final = (
    Page("rules", "Rules", "How to play", "From the first deal to the top step.", "R1 B2 G3 Y4 W"),
    Page("card", "Phases", "Phase card", "One sheet to print for the table.", "R7 B7 W G7 Y7"),
    Page("faq", "FAQ", "Questions", "Quick answers, and quarrels settled.", "B12 G9 S W Y2"),
    Page("strategy", "Strategy", "How to win", "Five good habits, and the odds.", "G2 G5 W G11 S"),
    Page("history", "History", "History", "Where the game comes from.", "R1 B9 G8 Y2"),
)
_TROUBLES: Final = {
    "not-found": "Page not found",
    "no-such-table": "Table not found",
    "bad-rules": "We can’t use those rules",
    "too-many": "One moment, please",
}


def _route(page: Page) -> Route:
    async def endpoint(request: Request) -> Response:
        caller = await Caller.of(request)
        caller.limits.spend(PAGES, caller.address)
        shown = await shown_for(caller, request)
        if shown.query:  # Reading odd rules, explaining them and drawing them each take a while.
            await next_slice()
            guide(shown.rules)
            await next_slice()
        url, indexed_as = site_url(request), None if shown.query else f"/{page.name}"
        draw = partial(_pieces, page=page, shown=shown, site_url=url, indexed_as=indexed_as)
        if page.name == "card":
            pieces = draw("card")
        else:
            pieces = draw("article", prose=await prose(page.name, shown.rules))
        keep = "no-store" if shown.table else "no-cache"
        return HTMLResponse("".join(await collect(pieces)), headers={"Cache-Control": keep})

    return Route(f"/{page.name}", endpoint, name=page.name, middleware=COMPRESSED)


def trouble(error: Exception) -> Response:
    status, said = explain(error)
    title = _TROUBLES.get(said.error, "That didn’t work")
    page = Page("trouble", title, title, "Sorry, this turn is skipped.", "S")
    html = "".join(_pieces("trouble", page, Shown(), cause=said.message))
    return HTMLResponse(
        html, status, {"Cache-Control": "no-cache", **refusal_headers(error, status)}
    )


def _pieces(template: str, page: Page, shown: Shown, **more: object) -> Iterator[str]:
    return page_templates.get_template(f"pages/{template}.html").generate(
        pages=_PAGES, page=page, shown=shown, new_table=f"/new{rules_query(shown.rules)}", **more
    )


ROUTES: Final = [_route(page) for page in _PAGES]
