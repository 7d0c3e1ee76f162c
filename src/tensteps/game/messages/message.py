"""A sentence or a phrase as an id and its parameters. It is worded when the reader is known."""

from collections.abc import Iterable
from typing import Final, Literal


class Message:
    """An entry of the catalogues in `text/locales`. A `str` parameter is shown as it is."""

    # Neither a Struct nor a dataclass, which msgspec would encode without asking for its words.
    __slots__ = ("_hash", "id", "params")

    def __init__(self, id: str, /, **params: "str | int | float | Message") -> None:
        self.id: Final = id
        self.params: Final = params
        self._hash: Final = hash((id, *params.values()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.params) == (other.id, other.params)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _rebuilt, (self.id, self.params)  # Another process hashes strings differently.

    def __repr__(self) -> str:
        params = "".join(f", {name}={value!r}" for name, value in self.params.items())
        return f"Message({self.id!r}{params})"

    def __str__(self) -> str:
        """In English: for exceptions, logs and the command line, never for a player's screen."""
        from tensteps.text.catalogue import ENGLISH

        return ENGLISH.say_plainly(self)


def _rebuilt(id: str, params: dict[str, "str | int | float | Message"]) -> Message:
    return Message(id, **params)


def say_list(
    parts: Iterable[str | Message], joiner: Literal["and", "or", "plus"] = "and"
) -> Message:
    """As in "a, b and c", "a, b or c" and "a + b + c". There must be a part."""
    said, *rest = parts
    if not rest:
        return Message("list-of-one", only=said)
    for part in rest[:-1]:
        said = Message("list-start", most=said, next=part, joiner=joiner)
    return Message("list-end", most=said, last=rest[-1], joiner=joiner)
