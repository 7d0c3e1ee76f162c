"""A group on the table: how cards are arranged into one, and what it takes after that."""

from collections.abc import Iterable
from typing import Literal, Self

from msgspec import Struct

from tensteps.game.cards import NUMBERS, SKIP, WILD, Card, Cards, Mask
from tensteps.game.kinds import Kind, Slot, slot

End = Literal["low", "high"]
Place = tuple[int, int]  # A group's seat, and its index there.


class Group(Struct, frozen=True):
    kind: Kind
    cards: Cards
    slots: tuple[Slot, ...]  # What each card stands for.
    low: Slot  # What each end takes. Only a run has a low end.
    high: Slot

    @classmethod
    def as_written(cls, kind: Kind, cards: Cards) -> Self | None:
        """The group that these cards make in this order, if they make one."""
        anchor = next((card for card in cards if card.is_normal), None)
        if anchor is None or (len(cards) > len(NUMBERS) and kind.is_run):
            return None
        start = -cards.index(anchor)
        low, *slots, high = (slot(kind, anchor, start + at) for at in range(-1, len(cards) + 1))
        if not all(card.mask & place for card, place in zip(cards, slots, strict=True)):
            return None
        return cls(kind, cards, tuple(slots), low if kind.is_run else 0, high)

    @classmethod
    def as_stored(cls, kind: Kind, cards: Cards) -> Self | None:
        """Also accepts a group that a since corrected rule allowed. No card can be added to it."""
        group = cls.as_written(kind, cards)
        if group is None and SKIP not in cards:
            return cls(kind, cards, tuple(card.mask for card in cards), low=0, high=0)
        return group

    @classmethod
    def arranged(cls, kind: Kind, cards: Cards) -> Self | None:
        """The group as written or, failing that, a run with its cards put in order."""
        group = cls.as_written(kind, cards)
        if group is None and kind.is_run and SKIP not in cards:
            return cls.as_written(kind, _in_run_order(cards))
        return group

    def placements(self) -> list[Self]:
        """Every way that these cards can lie, lowest first: a run's outer wilds may change ends."""
        if not self.kind.is_run:
            return [self]
        normal = [at for at, card in enumerate(self.cards) if card.is_normal]
        core = self.cards[normal[0] : normal[-1] + 1]
        outer = (WILD,) * (len(self.cards) - len(core))
        rows = (outer[high:] + core + outer[:high] for high in range(len(outer) + 1))
        return [group for row in rows if (group := self.as_written(self.kind, row))]

    def ends_for(self, card: Card) -> tuple[End, ...]:
        """The ends that take this card, the preferred one first."""
        if card.mask & self.high:
            return ("high", "low") if card.mask & self.low else ("high",)
        return ("low",) if card.mask & self.low else ()

    def extended(self, card: Card, end: End | None = None) -> Self | None:
        """The group with this card added, if it fits. `end` matters only for a run."""
        ends = self.ends_for(card)
        if end and self.kind.is_run:
            ends = (end,) if end in ends else ()
        if not ends:
            return None
        cards = (card, *self.cards) if ends[0] == "low" else (*self.cards, card)
        return self.as_written(self.kind, cards)

    @property
    def wild_slots(self) -> list[Slot]:
        """What each of its wilds stands for."""
        return [place for card, place in zip(self.cards, self.slots, strict=True) if card is WILD]

    def swapped(self, card: Card) -> Self | None:
        """The group with this normal card in the place of the first wild that stands for it."""
        for at, place in enumerate(self.slots):
            if self.cards[at] is WILD and card.is_normal and card.mask & place:
                return self.as_written(self.kind, (*self.cards[:at], card, *self.cards[at + 1 :]))
        return None


def _in_run_order(cards: Cards) -> Cards:
    """Normal cards sorted; wilds in the gaps, then above, then below. Empty if that cannot be."""
    by_number = {card.number: card for card in cards if card.is_normal}
    if not by_number or len(by_number) + cards.count(WILD) < len(cards):
        return ()
    lowest = min(min(by_number), NUMBERS.stop - len(cards))
    span = range(lowest, lowest + len(cards))
    return tuple(by_number.get(number, WILD) for number in span) if max(by_number) in span else ()


def taken_by(groups: Iterable[Group]) -> Mask:
    wanted = 0
    for group in groups:
        wanted |= group.low | group.high
    return wanted


def swapped_into(groups: Iterable[Group]) -> Mask:
    """The normal cards that could take the place of a wild."""
    wanted = 0
    for group in groups:
        for place in group.wild_slots:
            wanted |= place
    return wanted
