"""The web app manifest in each language. It lies beside the built one, and so beside its icons."""

from typing import Final

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tensteps.game.messages.message import Message
from tensteps.text.negotiation import language_tagged
from tensteps.web.static import asset


async def web_manifest(request: Request) -> Response:
    if not (language := language_tagged(request.path_params["language"])):
        raise HTTPException(404)
    built, name = asset("manifest.webmanifest"), Message("site-name")
    words = {"name": name, "short_name": name, "description": Message("app-description")}
    manifest = msgspec.json.decode(built.content) | words | {"lang": language.tag}
    headers = {"Cache-Control": "no-cache", "Content-Language": language.tag}
    return Response(language.json(manifest), headers=headers, media_type=built.media_type)


ROUTES: Final = [Route("/static/manifest.{language}.webmanifest", web_manifest)]
