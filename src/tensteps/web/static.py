"""The built client. Its addresses carry a hash of the content, so browsers may keep it for good."""

import gzip
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final, NamedTuple, Self

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

FOLDER: Final = Path(__file__).with_name("static")
COMPRESSED: Final = [Middleware(GZipMiddleware, compresslevel=6)]  # For pages drawn on request.
# Not from `mimetypes`, which on Windows asks a registry that may call a script plain text.
MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    """A file in memory, hashed and compressed once."""

    media_type: str
    content: bytes
    gzipped: bytes | None  # None if that saves too little.
    version: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> Self:
        gzipped = gzip.compress(content, compresslevel=6, mtime=0)
        is_smaller = len(gzipped) < 0.9 * len(content)
        version = sha256(content).hexdigest()[:12]
        return cls(media_type, content, gzipped if is_smaller else None, version)

    def response(self, request: Request, headers: dict[str, str]) -> Response:
        """Always the whole file: none is large enough for `Range` to be of use."""
        vary = ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"]))
        headers = headers | {"ETag": f'W/"{self.version}"', "Vary": vary}
        if f'"{self.version}"' in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        if self.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(self.gzipped, 200, headers, self.media_type)
        return Response(self.content, 200, headers, self.media_type)


@cache
def file_names() -> frozenset[str]:
    files = (path for path in FOLDER.rglob("*") if path.is_file())
    return frozenset(path.relative_to(FOLDER).as_posix() for path in files)


def asset(name: str) -> Asset:
    """It is read again if the client has been rebuilt."""
    return _read(name, (FOLDER / name).stat().st_mtime_ns)


@lru_cache(maxsize=256)
def _read(name: str, _modified: int) -> Asset:
    path = FOLDER / name
    return Asset.of(path.read_bytes(), MEDIA_TYPES.get(path.suffix, "application/octet-stream"))


def static(name: str, language: str = "en") -> str:
    name = in_language(name, language)
    return f"/static/{name}?v={asset(name).version}"


def in_language(name: str, tag: str) -> str:
    """A name with "{}" in it, such as "catalogue/{}.js", is built once for each language."""
    return name.format(tag if name.format(tag) in file_names() else "en")


async def static_file(request: Request) -> Response:
    if (name := request.path_params["name"]) not in file_names():
        raise HTTPException(404)
    is_hashed = request.scope["query_string"].startswith(b"v=")
    keep = "max-age=31536000, immutable" if is_hashed else "no-cache"
    return asset(name).response(request, {"Cache-Control": keep})


ROUTES: Final = [Route("/static/{name:path}", static_file)]
