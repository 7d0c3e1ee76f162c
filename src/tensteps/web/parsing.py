"""Reading what callers send: JSON bodies, socket frames and query strings."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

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
        raise Unreadable("bad-json", Message("refused-bad-json", cause=str(error))) from None
    except RecursionError:
        raise Unreadable("bad-json", Message("refused-json-too-deep")) from None


async def body(request: Request, shape: type[T]) -> T:
    """No body at all reads as `{}`."""
    return decoded(await received(request) or b"{}", shape)


async def received(request: Request) -> bytes:
    if not hasattr(request.state, "body"):
        request.state.body = await _read(request)
    raw: bytes = request.state.body
    return raw


async def _read(request: Request) -> bytes:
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


def query(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise _invalid(error) from None


def _invalid(error: msgspec.ValidationError) -> Invalid:
    fault, _, field = str(error).replace("`", "").rpartition(" - at $.")
    return Invalid("bad-request", f"{field}: {fault[:200]}." if fault else f"{field[:200]}.")
