"""The deal checker as one HTML file."""

import re
from functools import lru_cache
from html import escape
from typing import Final

from starlette.requests import Request
from starlette.responses import Response

from tensteps.text.catalogue import LANGUAGES, Language
from tensteps.web.answers import language_headers
from tensteps.web.caller import Caller
from tensteps.web.pages.addresses import in_every_language
from tensteps.web.pages.templating import templates_in
from tensteps.web.static import Asset, asset, in_language

PATH: Final = "/check"
FILE: Final = "check/{}.html"
# The file states its own policy, which allows its inline script and style, and no request at all.
_POLICY: Final = re.compile(r'http-equiv="Content-Security-Policy" content="([^"]+)"')


def checker_page(source_url: str | None, language: Language) -> tuple[Asset, str]:
    """The page, and its policy."""
    return _linked(asset(in_language(FILE, language.tag)), source_url, language)


@lru_cache(maxsize=2 * len(LANGUAGES))
def _linked(built: Asset, source_url: str | None, language: Language) -> tuple[Asset, str]:
    page = built.content.decode()
    [policy] = _POLICY.findall(page)
    page = page.replace('data-source=""', f'data-source="{escape(source_url or "")}"', 1)
    globe = templates_in(language).get_template("pages/languages.html").render(here=PATH)
    page = page.replace("<!-- languages -->", globe, 1)
    return Asset.of(page.encode(), built.media_type), f"{policy}; frame-ancestors 'none'"


async def checker(request: Request) -> Response:
    language = (await Caller.of(request)).language
    page, policy = checker_page(request.app.state.source_url, language)
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    return page.response(request, headers | language_headers(language))


ROUTES: Final = in_every_language(PATH, checker)
