"""The built client. Its addresses carry a hash of the content, so browsers may keep it for good."""

import gzip
from functools import lru_cache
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
MANIFEST: Final = "manifest.json"  # The last file that a build writes.
HASHED: Final = "hashed/"  # The folder of the files that are named by their content.
FACES: Final = "faces/"  # These keep their addresses, and may be a day late if they are redrawn.
WORKERS: Final = "worker/"  # The service worker, once for each language.
ENCODINGS: Final = {".br": "br", ".gz": "gzip"}  # The build puts these beside some files.
MOST_FILES: Final = 2048  # Kept in memory: a whole build, to which each language adds some 45.
COMPRESSED: Final = [Middleware(GZipMiddleware, compresslevel=6)]  # For what is made on request.
# Not from `mimetypes`, which on Windows asks a registry that may call a script plain text.
MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".ftl": "text/plain",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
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
    packed: tuple[tuple[str, bytes], ...]  # Each `Content-Encoding` that saves enough, best first.
    version: str

    @classmethod
    def of(cls, content: bytes, media_type: str, built: dict[str, bytes] | None = None) -> Self:
        """`built` has the encodings that the build has made."""
        packed = dict(built or {})
        if "gzip" not in packed:
            packed["gzip"] = gzip.compress(content, compresslevel=6, mtime=0)
        smaller = tuple(each for each in packed.items() if len(each[1]) < 0.9 * len(content))
        return cls(media_type, content, smaller, sha256(content).hexdigest()[:12])

    def response(self, request: Request, headers: dict[str, str]) -> Response:
        """Always the whole file: none is large enough for `Range` to be of use."""
        vary = ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"]))
        headers = headers | {"ETag": f'W/"{self.version}"', "Vary": vary}
        if f'"{self.version}"' in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        for encoding, packed in self.packed:
            if encoding in request.headers.get("accept-encoding", ""):
                headers["Content-Encoding"] = encoding
                return Response(packed, 200, headers, self.media_type)
        return Response(self.content, 200, headers, self.media_type)


def file_names() -> frozenset[str]:
    """They are listed again if the client has been rebuilt."""
    try:
        return _list(FOLDER, (FOLDER / MANIFEST).stat().st_mtime_ns)
    except FileNotFoundError:
        return frozenset()


@lru_cache(maxsize=1)
def _list(folder: Path, _built: int) -> frozenset[str]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in ENCODINGS)
    return frozenset(path.relative_to(folder).as_posix() for path in files)


def asset(name: str) -> Asset:
    """It is read again if the client has been rebuilt."""
    return _read(name, (FOLDER / name).stat().st_mtime_ns)


@lru_cache(maxsize=MOST_FILES)
def _read(name: str, _modified: int) -> Asset:
    path = FOLDER / name
    beside = {encoding: FOLDER / f"{name}{suffix}" for suffix, encoding in ENCODINGS.items()}
    built = {encoding: file.read_bytes() for encoding, file in beside.items() if file.exists()}
    media_type = MEDIA_TYPES.get(path.suffix, "application/octet-stream")
    return Asset.of(path.read_bytes(), media_type, built)


def static(name: str) -> str:
    return f"/static/{name}?v={asset(name).version}"


def in_language(name: str, tag: str) -> str:
    """A name with "{}" in it, such as "check/{}.html", is built once for each language."""
    return name.format(tag if name.format(tag) in file_names() else "en")


async def static_file(request: Request) -> Response:
    if (name := request.path_params["name"]) not in file_names():
        raise HTTPException(404)
    found, query = asset(name), request.scope["query_string"]
    # During an upgrade, a page from another node may ask for a version that this one lacks.
    is_hashed = name.startswith(HASHED) or query == f"v={found.version}".encode()
    unhashed = "max-age=86400" if name.startswith(FACES) else "no-cache"
    keep = "max-age=31536000, immutable" if is_hashed else unhashed
    headers = {"Cache-Control": keep}
    if name.startswith(HASHED):  # None is a page, so the site's long policy would be wasted on it.
        headers["Content-Security-Policy"] = "default-src 'none'"
    if name.startswith(WORKERS):  # Or it could look after only the addresses in its own folder.
        headers["Service-Worker-Allowed"] = "/"
    return found.response(request, headers)


ROUTES: Final = [Route("/static/{name:path}", static_file)]
