"""How a rule option is declared: as a field of `Rules`, whose type gives its values."""

import json
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct

OptionValue = str | int | bool | None


@dataclass(frozen=True, eq=False, kw_only=True)
class OptionMeta:
    """What an option's type cannot say. Put it in the field's `Annotated[...]`."""

    # The values in the chooser. Only an `int` needs them: a `Literal` or a `bool` offers all.
    offered: Sequence[OptionValue] = ()
    # A value that players ask for by name, which gets a switch of its own in the chooser.
    house_rule: OptionValue | None = None
    # For a value of this option, the values of other options that it cannot be played with.
    clashes: Mapping[OptionValue, Sequence[tuple[str, OptionValue]]] = field(default_factory=dict)
    # Takes the rules, and gives more parameters for the option's messages.
    params: Callable[[Any], Mapping[str, str | int]] = lambda _: {}


class Option(Struct, frozen=True):
    name: str
    default: OptionValue
    offered: tuple[OptionValue, ...]
    meta: OptionMeta

    def read(self, text: str) -> OptionValue:
        """The reverse of `write_value`. Text that is no value is left for validation to refuse."""
        is_number = any(type(value) is int for value in self.offered)
        if is_number and text.isascii() and text.isdigit() and len(text) < 10:
            return int(text)
        return next((value for value in self.offered if write_value(value) == text), text)


def write_value(value: OptionValue) -> str:
    """As in a record or an error: `free`, `3`, `true`, `null`."""
    return value if isinstance(value, str) else json.dumps(value)


def options_of(rules: type[Struct], but: Container[str]) -> dict[str, Option]:
    fields = (each for each in msgspec.structs.fields(rules) if each.name not in but)
    return {each.name: _option(each.name, each.type, each.default) for each in fields}


def _option(name: str, hint: object, default: OptionValue) -> Option:
    base, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    meta = next((note for note in notes if isinstance(note, OptionMeta)), OptionMeta())
    listed = get_args(base) if get_origin(base) is Literal else (False, True) * (base is bool)
    offered = tuple(meta.offered or listed)
    if default not in offered:
        raise TypeError(
            f"Rules.{name} must be a Literal, a bool, or an int with OptionMeta(offered=...), "
            "and its default must be one of those values"
        )
    return Option(name, default, offered, meta)
