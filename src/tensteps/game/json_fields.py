"""Structs from JSON, with errors that name the field at fault, and back."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Struct

from tensteps.game.errors import GameError
from tensteps.game.messages.message import Message

T = TypeVar("T")


def read_fields(given: object, shape: type[T], root: str, refusal: type[GameError]) -> T:
    try:
        return msgspec.convert(given, shape)
    except UnicodeError:
        # JSON can carry half of a surrogate pair, which no text can hold.
        raise refusal(say_fault(root, Message("field-not-unicode"))) from None
    except msgspec.ValidationError as error:
        # msgspec writes "Expected `int` - at `$.a.b`", or just the cause for the root itself.
        cause, _, path = str(error).partition(" - at `$")
        path = path.rstrip("`")
        said = say_cause(cause)
        if cause.startswith("Invalid enum value"):
            values = get_args(get_type_hints(shape).get(path.lstrip(".")))
            said = say_choices(values) if values else said
        raise refusal(say_fault(root + path[:60], said)) from None


def say_fault(field: str, cause: Message) -> Message:
    return Message("field-fault", field=field, cause=cause)


def say_choices(values: Iterable[object]) -> Message:
    return Message("field-choose-from", values=", ".join(map(str, values)))


def say_cause(cause: str) -> Message:
    """msgspec gives a cause only as English text, from which this takes the parameters."""
    cause = cause[:200]
    if found := re.fullmatch("(?s)Object contains unknown field (.*)", cause):
        return Message("field-unknown", name=found[1])
    if found := re.fullmatch("Object missing required field (.+)", cause):
        return Message("field-missing", name=found[1])
    if found := re.fullmatch("Invalid enum value (.+)", cause):
        return Message("field-wrong-value", value=found[1])
    if found := re.fullmatch("Expected (.+) matching regex (.+)", cause):
        return Message("field-wrong-pattern", type=found[1], pattern=found[2])
    if found := re.fullmatch("Expected (.+), got (.+)", cause):
        return Message("field-wrong-type", type=found[1], given=found[2])
    if found := re.fullmatch("Expected (.+) of length ([<>]=? [0-9]+)", cause):
        return Message("field-wrong-length", type=found[1], bound=found[2])
    if found := re.fullmatch("Expected (.+) ([<>]=? -?[0-9.]+)", cause):
        return Message("field-out-of-range", type=found[1], bound=found[2])
    if cause == "Number out of range":
        return Message("field-number-too-large")
    return Message("verbatim", text=cause)


def write_fields(value: Struct, always: frozenset[str]) -> dict[str, Any]:
    """Its fields, less those that have their default and are not named in `always`.

    So a new field changes nothing that is stored or sent until somebody uses it.
    """
    fields = msgspec.structs.asdict(value)
    for name, default in _defaults(type(value), always):
        if fields[name] == default:
            del fields[name]
    return fields


@cache
def _defaults(shape: type[Struct], but: frozenset[str]) -> list[tuple[str, object]]:
    optional = (field for field in msgspec.structs.fields(shape) if not field.required)
    return [(field.name, field.default) for field in optional if field.name not in but]
