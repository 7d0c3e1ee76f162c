"""Reading what callers send: JSON bodies, socket frames, query strings and numbers in paths."""

import asyncio
import re
from typing import Generic, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from tensteps.game.json_fields import say_cause
from tensteps.game.messages.message import Message
from tensteps.table.refusals import Invalid
from tensteps.web.answers import TooLarge, TooSlow, Unreadable
from tensteps.web.limits import LARGEST_BODY, SLOWEST_PART

T = TypeVar("T")


def decoded(raw: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(raw, type=shape)
    except msgspec.ValidationError as error:
        raise _invalid(error) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unreadable("bad-json", Message("refused-bad-json", cause=_why(error))) from None
    except RecursionError:
        raise Unreadable("bad-json", Message("refused-json-too-deep")) from None


class Body(Generic[T]):
    """A request's JSON. A route reads it after its other checks, which are refused first."""

    def __init__(self, raw: bytes, shape: type[T]) -> None:
        self._raw, self._shape = raw, shape

    def read(self) -> T:
        """No body at all reads as `{}`."""
        return decoded(self._raw or b"{}", self._shape)


class Query(Generic[T]):
    def __init__(self, request: Request, shape: type[T]) -> None:
        self._request, self._shape = request, shape

    def read(self) -> T:
        try:
            return msgspec.convert(dict(self._request.query_params), self._shape, strict=False)
        except msgspec.ValidationError as error:
            raise _invalid(error) from None


def whole_number(given: str, most_digits: int = 9) -> int | None:
    """None unless it is all plain digits. `int` would also take signs, spaces and other scripts."""
    return int(given) if given.isascii() and given.isdigit() and len(given) <= most_digits else None


async def received(request: Request) -> bytes:
    too_large = TooLarge("too-large", Message("refused-body-too-large", most=LARGEST_BODY))
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    raw = b""
    try:
        async with asyncio.timeout(SLOWEST_PART):
            async for chunk in request.stream():
                if len(raw := raw + chunk) > LARGEST_BODY:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise TooSlow("too-slow", Message("refused-too-slow", seconds=SLOWEST_PART)) from None
    return raw


def _why(error: msgspec.DecodeError | UnicodeError) -> Message:
    if found := re.search(r"\(byte ([0-9]+)\)", str(error)):
        return Message("json-malformed", byte=int(found[1]))
    return Message("json-cut-short") if "truncated" in str(error) else Message("field-not-unicode")


def _invalid(error: msgspec.ValidationError) -> Invalid:
    fault, _, field = str(error).replace("`", "").rpartition(" - at $.")
    if not fault:
        return Invalid("bad-request", Message("refused-bad-request", cause=say_cause(field)))
    return Invalid("bad-request", Message("refused-bad-field", field=field, cause=say_cause(fault)))
