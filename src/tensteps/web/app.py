"""The web application: every route, over one site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.responses import Response

from tensteps.site.site import Site
from tensteps.store.database import Unavailable
from tensteps.table.refusals import TooMany
from tensteps.web import health, static
from tensteps.web.answers import REFUSALS, refusal
from tensteps.web.api import openapi
from tensteps.web.api import routes as api
from tensteps.web.caller import Caller
from tensteps.web.limits import Limits
from tensteps.web.pages import checker, crawlers, shell, web_manifest
from tensteps.web.pages import routes as pages
from tensteps.web.request_rate import RequestRate
from tensteps.web.security_headers import SafetyHeaders
from tensteps.web.warm_up import warm_up


def create_app(
    site: Site,
    public_url: str | None = None,
    home_url: str | None = None,
    source_url: str | None = None,
) -> Starlette:
    """Invitations begin with `public_url`, or with `home_url` for a host who came by localhost."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        site.start()
        yield
        await site.close()

    warm_up(source_url)
    app = Starlette(
        routes=[
            *api.SOCKETS,
            *api.ROUTES,
            *openapi.ROUTES,
            *checker.ROUTES,
            *shell.ROUTES,
            *pages.ROUTES,
            *crawlers.ROUTES,
            *web_manifest.ROUTES,
            *static.ROUTES,
            *health.ROUTES,
        ],
        middleware=[Middleware(SafetyHeaders), Middleware(RequestRate, _refuse)],
        exception_handlers=dict.fromkeys((*REFUSALS, Exception), _refuse),
        lifespan=lifespan,
    )
    app.state.site = site
    app.state.limits = Limits(enforced=site.limited)
    app.state.public_url = public_url
    app.state.home_url = home_url
    app.state.source_url = source_url
    return app


async def _refuse(request: HTTPConnection, error: Exception) -> Response:
    folder = request.scope["path"].removeprefix("/").partition("/")[0]
    caller, is_free = Caller(request), folder in ("static", "healthz", "metrics")
    # What no limit counts, or a limit has refused, must not reach the database.
    if not (is_free or caller.is_looked_up or isinstance(error, TooMany | Unavailable)):
        with suppress(Unavailable):
            await caller.look_up()
    if is_free or folder == "api":
        return refusal(error, caller.language)
    return pages.error_page(request, error, caller.language)
