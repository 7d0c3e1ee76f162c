"""Answers in JSON, and the status that goes with each way of saying no."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Final

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tensteps.game.errors import IllegalMove
from tensteps.store.database import Unavailable
from tensteps.table import refusals
from tensteps.table.refusals import Refusal, TooMany
from tensteps.text.catalogue import ENGLISH

logger = logging.getLogger(__name__)


class Unreadable(Refusal):
    """Not JSON at all."""


class TooLarge(Refusal):
    pass


class TooSlow(Refusal):
    pass


REFUSALS: Final = (Refusal, IllegalMove, Unavailable, HTTPException)
_STATUSES: Final[dict[type[Exception], int]] = {
    Unreadable: 400,
    refusals.Unknown: 401,
    refusals.NotYours: 403,
    refusals.Missing: 404,
    TooSlow: 408,
    refusals.NotNow: 409,
    TooLarge: 413,
    refusals.Invalid: 422,
    IllegalMove: 422,
    TooMany: 429,
    refusals.TooNew: 503,
}
_ROUTING: Final = {
    404: ("not-found", "There is nothing at this address."),
    405: ("wrong-method", "This address does not take that method."),
}


def json(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(ENGLISH.json(content), status, headers, "application/json")


def on_the_wire(status: int, code: str, message: str) -> bytes:
    """A refusal of what never reaches the application. The connection must then be closed."""
    head = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nContent-Type: application/json\r\n"
    body = msgspec.json.encode({"error": code, "message": message})
    return f"{head}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode() + body


def explain(error: Exception) -> tuple[int, dict[str, str]]:
    """The status, code and sentence for an error."""
    if isinstance(error, Refusal | IllegalMove):
        status, code, message = _STATUSES[type(error)], error.code, error.message
    elif isinstance(error, HTTPException):
        status = error.status_code
        code, message = _ROUTING.get(status, ("refused", error.detail))
    elif isinstance(error, Unavailable):
        logger.warning("The database cannot be used: %s", error)
        status, code = 503, "unavailable"
        message = "The server cannot use its database just now. Nothing is lost: try again shortly."
    else:
        status, code, message = 500, "server-error", "The server had a problem. Try again."
    return status, {"error": code, "message": message}


def refusal(error: Exception) -> Response:
    status, content = explain(error)
    return json(content, status, refusal_headers(error, status))


def refusal_headers(error: Exception, status: int) -> dict[str, str]:
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if wait := (error.retry_after if isinstance(error, TooMany) else status == 503 and 1):
        headers["Retry-After"] = str(wait)
    return headers
