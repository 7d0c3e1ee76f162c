"""The one HTML page from which the client draws all of its screens."""

from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from tensteps.game.messages.message import Message
from tensteps.text.negotiation import language_tagged
from tensteps.web.answers import language_headers
from tensteps.web.caller import Caller, language_in_path
from tensteps.web.invitations import site_url
from tensteps.web.pages.addresses import in_every_language, plain_path, prefix_of
from tensteps.web.pages.app_files import app_files
from tensteps.web.pages.screens import SCREENS, Screen
from tensteps.web.pages.templating import templates_in
from tensteps.web.static import COMPRESSED


def _routes(screen: Screen) -> list[Route]:
    async def shell(request: Request) -> Response:
        caller = await Caller.of(request)
        me = caller.visitor._asdict() if caller.visitor else None
        # /de/learn leads into the game in German, unless the player has chosen otherwise.
        entered_in = language_in_path(request.scope)
        language = (entered_in and caller.player_language) or caller.language
        # A chat app asks in no language, so a shared link names that of its preview.
        preview_language = language_tagged(request.query_params.get("preview")) or language
        page = (
            templates_in(language)
            .get_template("app.html")
            .render(
                app=app_files(language.tag),
                me=me,
                screen=screen.name,
                # The same for every code. It reads nothing, so it can give nothing away.
                headline=Message("screen-headline", screen=screen.name),
                description=Message("screen-description", screen=screen.name),
                preview_language=preview_language,
                prefix=prefix_of(request),
                opens_at=plain_path(request) if entered_in else None,
                site_url=site_url(request),
                indexed_as=screen.path if screen.indexed else None,
            )
        )
        headers = {"Cache-Control": "no-store", **language_headers(language)}
        response = HTMLResponse(page, headers=headers)
        if entered_in and not caller.player_language:
            caller.remember_language(
                response, None if entered_in is caller.browser_language else entered_in
            )
        if screen.name == "club":  # Its address is its invitation.
            response.headers["Referrer-Policy"] = "strict-origin"
        return caller.remember(response, caller.token) if me and not caller.has_bearer else response

    return in_every_language(screen.path, shell, COMPRESSED)


ROUTES: Final = [route for screen in SCREENS for route in _routes(screen)]
