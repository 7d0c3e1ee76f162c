"""The kinds of group, each defined once.

Any one normal card of a group settles what all its other places, its *slots*, may hold. So a kind
is just that rule. Laying, hitting, the phase finder and the explanations all follow from it.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple

from tensteps.game.cards import COLOURS, NORMAL, NUMBERS, Card, Mask
from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message

Slot = Mask  # The cards that may lie in one place of a group.

_OF_NUMBER: Final = {n: sum(card.mask for card in NORMAL if card.number == n) for n in NUMBERS}
_OF_COLOUR: Final = {c: sum(card.mask for card in NORMAL if card.colour == c) for c in COLOURS}


@dataclass(frozen=True, eq=False, slots=True)
class Kind:
    name: str
    # Whether `number` may lie `offset` places above a card numbered `anchor`.
    allows: Callable[[int, int, int], bool]
    one_colour: bool = False
    is_run: bool = False

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return kind_named, (self.name,)


def _same(number: int, offset: int, anchor: int) -> bool:
    return number == anchor


def _consecutive(number: int, offset: int, anchor: int) -> bool:
    return number == anchor + offset


def _same_parity(number: int, offset: int, anchor: int) -> bool:
    return number % 2 == anchor % 2


def _any(number: int, offset: int, anchor: int) -> bool:
    return True


KINDS: Final = {
    kind.name: kind
    for kind in (
        Kind("set", _same),
        Kind("run", _consecutive, is_run=True),
        Kind("colour", _any, one_colour=True),
        Kind("colour-run", _consecutive, one_colour=True, is_run=True),
        Kind("parity", _same_parity),
        Kind("colour-parity", _same_parity, one_colour=True),
    )
}


def kind_named(name: str) -> Kind:
    try:
        return KINDS[name.lower().replace("color", "colour")]
    except KeyError:
        cause = Message("notation-not-a-kind", text=repr(name[:20]), kinds=", ".join(KINDS))
        raise InvalidPhase(cause) from None


@cache
def slot(kind: Kind, anchor: Card, offset: int) -> Slot:
    """What may lie `offset` places above the normal card `anchor`: nothing, past a run's end."""
    fits = sum(_OF_NUMBER[each] for each in NUMBERS if kind.allows(each, offset, anchor.number))
    return fits & _OF_COLOUR[anchor.colour] if kind.one_colour else fits


class Pattern(NamedTuple):
    """One way to make a group, such as "three 7s" or "3 to 6"."""

    slots: tuple[Slot, ...]
    counts: tuple[tuple[Slot, int], ...]  # Each different slot, and how many there are of it.
    mask: Mask  # Every card that it can use.


@cache
def patterns(kind: Kind, size: int) -> tuple[Pattern, ...]:
    """Every way to make a group of this kind and size."""
    rows = dict.fromkeys(tuple(slot(kind, first, at) for at in range(size)) for first in NORMAL)
    return tuple(
        Pattern(row, tuple(Counter(row).items()), sum(set(row))) for row in rows if all(row)
    )
