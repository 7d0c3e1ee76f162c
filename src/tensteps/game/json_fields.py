"""Structs from JSON, with errors that name the field at fault, and back."""

from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Struct

T = TypeVar("T")


def read_fields(given: object, shape: type[T], root: str, refusal: type[ValueError]) -> T:
    try:
        return msgspec.convert(given, shape)
    except UnicodeError:
        # JSON can carry half of a surrogate pair, which no text can hold.
        raise refusal(f"{root}: a name or a value is not valid Unicode") from None
    except msgspec.ValidationError as error:
        # msgspec writes "Expected `int` - at `$.a.b`", or just the cause for the root itself.
        cause, _, path = str(error).partition(" - at `$")
        path = path.rstrip("`")
        if cause.startswith("Invalid enum value"):
            choices = get_args(get_type_hints(shape).get(path.lstrip(".")))
            cause = f"choose from {', '.join(map(str, choices))}" if choices else cause
        raise refusal(f"{root}{path[:60]}: {cause[:200]}") from None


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
