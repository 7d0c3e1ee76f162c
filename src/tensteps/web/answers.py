"""Answers in JSON, and the status that goes with each way of saying no."""

import logging
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Final, Generic, TypeVar

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tensteps.game.errors import IllegalMove
from tensteps.game.messages.message import Message
from tensteps.store.database import Unavailable
from tensteps.table import refusals
from tensteps.table.refusals import Refusal, TooMany
from tensteps.text.catalogue import ENGLISH, Language
from tensteps.text.negotiation import best_language

T = TypeVar("T")

logger = logging.getLogger(__name__)


def language_headers(language: Language) -> dict[str, str]:
    """The cookie and the token say whose choice of language applies."""
    return {"Content-Language": language.tag, "Vary": "Accept-Language, Authorization, Cookie"}


class Json(Response, Generic[T]):
    media_type = "application/json"

    def __init__(
        self,
        content: T,
        language: Language | None = None,  # None for content that has no words.
        status: int = 200,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        usual = {"Cache-Control": "no-store", **(language_headers(language) if language else {})}
        super().__init__((language or ENGLISH).json(content), status, {**usual, **(headers or {})})


class Problem(Struct):
    """Why a request was refused: a code for programs, and a sentence in the caller's language."""

    error: str
    message: Message


class Unreadable(Refusal):
    """Not JSON at all."""


class TooLarge(Refusal):
    pass


class TooSlow(Refusal):
    pass


REFUSALS: Final = (Refusal, IllegalMove, Unavailable, HTTPException)
_STATUSES: Final[dict[type[Exception], int]] = {
    Unreadable: 400,
    refusals.Unauthenticated: 401,
    refusals.Forbidden: 403,
    refusals.NotFound: 404,
    TooSlow: 408,
    refusals.NotNow: 409,
    TooLarge: 413,
    refusals.Invalid: 422,
    IllegalMove: 422,
    TooMany: 429,
    refusals.TooNew: 503,
}
_ROUTING: Final = {
    404: ("not-found", Message("refused-not-found")),
    405: ("wrong-method", Message("refused-wrong-method")),
}


def raw_http_refusal(
    status: int, code: str, said: Message, headers: Iterable[tuple[bytes, bytes]] = ()
) -> bytes:
    """A refusal of what never reaches the application. The connection must then be closed.

    `headers` are those of the request that have been read.
    """
    language = best_language(dict(headers).get(b"accept-language", b"").decode("latin-1"))
    head = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nContent-Type: application/json\r\n"
    head += f"Content-Language: {language.tag}\r\n"
    body = language.json(Problem(code, said))
    return f"{head}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode() + body


def explain(error: Exception) -> tuple[int, Problem]:
    """The status and the answer for an error."""
    if isinstance(error, Refusal | IllegalMove):
        status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
        return status, Problem(error.code, error.said)
    if isinstance(error, HTTPException):
        other = "refused", Message("refused-bad-request", cause=error.detail)
        return error.status_code, Problem(*_ROUTING.get(error.status_code, other))
    if isinstance(error, Unavailable):
        logger.warning("The database cannot be used: %s", error)
        return 503, Problem("unavailable", Message("refused-unavailable"))
    return 500, Problem("server-error", Message("refused-server-error"))


def refusal(error: Exception, language: Language) -> Response:
    status, problem = explain(error)
    return Json(problem, language, status, refusal_headers(error, status))


def refusal_headers(error: Exception, status: int) -> dict[str, str]:
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if wait := (error.retry_after if isinstance(error, TooMany) else status == 503 and 1):
        headers["Retry-After"] = str(wait)
    return headers


def log_fault(error: Exception) -> None:
    """For a socket, whose errors do not reach the server's own log. A refusal is no fault."""
    if not isinstance(error, REFUSALS):
        logger.error("A socket's request failed", exc_info=error)
