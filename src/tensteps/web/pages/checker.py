"""The deal checker as one HTML file."""

import re
from functools import lru_cache
from html import escape
from typing import Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.web.caller import language_of
from tensteps.web.pages.templating import VARIES_BY_LANGUAGE
from tensteps.web.static import Asset, asset, in_language

PATH: Final = "/check"
FILE: Final = "check/{}.html"
# The file states its own policy, which allows its inline script and style, and no request at all.
_POLICY: Final = re.compile(r'http-equiv="Content-Security-Policy" content="([^"]+)"')


def checker_page(source_url: str | None, language: str = "en") -> tuple[Asset, str]:
    """The page, and its policy."""
    return _linked(asset(in_language(FILE, language)), source_url)


@lru_cache(maxsize=4)
def _linked(built: Asset, source_url: str | None) -> tuple[Asset, str]:
    page = built.content.decode()
    [policy] = _POLICY.findall(page)
    page = page.replace('data-source=""', f'data-source="{escape(source_url or "")}"', 1)
    return Asset.of(page.encode(), built.media_type), f"{policy}; frame-ancestors 'none'"


async def checker(request: Request) -> Response:
    page, policy = checker_page(request.app.state.source_url, language_of(request).tag)
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    return page.response(request, headers | VARIES_BY_LANGUAGE)


ROUTES: Final = [Route(PATH, checker)]
