"""The 108 cards, and sets of them as bit masks.

Each of the 48 normal faces owns two bits of a mask, one for each copy. "Any 7" and "the cards in
this hand" are then both plain integers, and counting the 7s in the hand is one `&` and a bit count.
"""

from collections.abc import Iterable
from typing import Final

from tensteps.game.errors import InvalidCard
from tensteps.game.messages.message import Message

COLOURS: Final = {"R": "red", "B": "blue", "G": "green", "Y": "yellow"}
NUMBERS: Final = range(1, 13)

Mask = int


class Card:
    """One face. There is a single object for each, so cards compare by identity, which is fast."""

    __slots__ = ("bit", "colour", "mask", "name", "number")

    def __init__(self, colour: str, number: int, bit: Mask, mask: Mask) -> None:
        self.name: Final = f"{colour}{number or ''}"
        self.colour: Final = colour
        self.number: Final = number
        self.bit: Final = bit  # Its first copy; 0 for a wild or a Skip.
        self.mask: Final = mask  # Both copies of each face that it can stand for.

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card_named, (self.name,)

    @property
    def is_normal(self) -> bool:
        return self.number > 0


NORMAL: Final = tuple(
    Card(colour, number, bit=1 << 2 * face, mask=3 << 2 * face)
    for face, (colour, number) in enumerate((c, n) for c in COLOURS for n in NUMBERS)
)
WILD: Final = Card("W", 0, bit=0, mask=sum(card.mask for card in NORMAL))
SKIP: Final = Card("S", 0, bit=0, mask=0)

Cards = tuple[Card, ...]

# Every shuffle of a full deck starts from this order, so it can never change.
DECK: Final[Cards] = (*(card for card in NORMAL for _ in range(2)), *[WILD] * 8, *[SKIP] * 4)

_BY_NAME: Final = {card.name: card for card in DECK}


def card_named(name: str) -> Card:
    try:
        return _BY_NAME[name.strip().upper()]
    except KeyError:
        raise InvalidCard(Message("notation-not-a-card", text=repr(name[:20]))) from None


def cards_named(names: Iterable[str]) -> Cards:
    return tuple(map(card_named, names))


def names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def mask_of(cards: Iterable[Card]) -> Mask:
    """One bit for each normal card. R1 is 0b01, R1 R1 is 0b11, and R1 R2 is 0b0101."""
    held = 0
    for card in cards:
        # If the first copy's bit is set already, the shift sets the second's.
        held |= (held & card.bit) << 1 | card.bit
    return held


def cards_in(held: Mask) -> Cards:
    """The opposite of `mask_of`."""
    cards = []
    while held:
        # `held & -held` is the lowest set bit, and `held & held - 1` clears it: 0b110 to 0b100.
        cards.append(NORMAL[((held & -held).bit_length() - 1) // 2])
        held &= held - 1
    return tuple(cards)


def without(cards: Cards, card: Card) -> Cards:
    """The cards less one copy of this one. Raises ValueError if there is none."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
