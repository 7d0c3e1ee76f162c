"""Sharing a hand out among groups that may want the same cards.

A *spend* is one number that says what some groups have used up: bit i is the hand's normal card i,
and the bits above those count wilds. A set of spends is again one number, with bit s set if spend
s is in it. Using card i adds 2**i to a spend, so a single shift does it for the whole set. The
work therefore grows with the number of slots, not with the ways to combine the groups.

With the hand R3 R4 W, R3 adds 1 to a spend, R4 adds 2 and the wild adds 4. The set 0b11 holds
spends 0 and 1: nothing used, or R3 used. Using R4 too shifts it by 2, to 0b1100: spends 2 and 3.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from tensteps.game.cards import Card, Cards, Mask
from tensteps.game.kinds import Pattern

# Each card doubles the size of a set of spends. A dealt hand never has more than 11.
MOST_CARDS: Final = 16

Spends = int


class Claim(NamedTuple):
    """What one group asks of the hand."""

    patterns: Sequence[Pattern]  # Any one of these.
    takes_extra: bool = False  # It also takes cards beyond its slots.
    needs_normal: bool = False


class Share(NamedTuple):
    pattern: Pattern
    cards: Cards  # The normal ones; wilds fill the other slots.


def share_out(normal: Cards, wilds: int, claims: Sequence[Claim]) -> list[Share] | None:
    """Meet every claim with the most normal cards, then the fewest wilds, then the highest."""
    wanted = 0
    for claim in claims:
        for pattern in claim.patterns:
            wanted |= pattern.mask
    cards = sorted((card for card in normal if card.mask & wanted), key=lambda card: card.number)
    hand = _Hand(tuple(cards) if len(cards) <= MOST_CARDS else _shortlist(cards, claims), wilds)

    spends, steps = 1, []  # Only spend 0: nothing is used yet.
    for claim in claims:
        reached = [hand.with_group(spends, claim, pattern) for pattern in claim.patterns]
        steps.append((spends, claim, reached))
        spends = 0
        for more in reached:
            spends |= more
        if not spends:
            return None

    # Walk back from the best total, to see which group spent what.
    total, shares = hand.best_of(spends), []
    for before, claim, reached in reversed(steps):
        pattern = next(p for p, r in zip(claim.patterns, reached, strict=True) if r >> total & 1)
        own = next(
            own
            for own in _members(hand.with_group(1, claim, pattern))
            if hand.is_part(own, total) and before >> total - own & 1
        )
        shares.append(Share(pattern, hand.cards_of(own)))
        total -= own
    return shares[::-1]


def _shortlist(cards: list[Card], claims: Sequence[Claim]) -> Cards:
    """Cut a made-up position's oversized hand down, keeping a card for each slot if possible."""
    left, kept = list(cards), []
    slots = [slot for claim in claims for slot in claim.patterns[0].slots]
    for slot in sorted(slots, key=int.bit_count):
        if card := next((card for card in left if card.mask & slot), None):
            left.remove(card)
            kept.append(card)
    return (*kept, *left)[:MOST_CARDS]


class _Hand:
    def __init__(self, cards: Cards, wilds: int) -> None:
        self.cards = cards
        self.wild = 1 << len(cards)  # What a wild adds to a spend.
        # The set of all spends that use no more wilds than the hand has.
        self.affordable = (1 << self.wild * (wilds + 1)) - 1
        self.uses = [
            (card.mask, 1 << at, unspent)
            for at, (card, unspent) in enumerate(
                zip(cards, _unspent(len(cards), wilds), strict=True)
            )
        ]

    def with_group(self, spends: Spends, claim: Claim, pattern: Pattern) -> Spends:
        """Every spend that comes of adding this group to one of `spends`."""
        all_wild, mixed = spends, 0
        for slot in pattern.slots:
            mixed = self.with_card(all_wild | mixed, slot) | mixed << self.wild & self.affordable
            all_wild = all_wild << self.wild & self.affordable
        if claim.takes_extra:
            for mask, cost, unspent in self.uses:
                if mask & pattern.mask:
                    mixed |= (mixed & unspent) << cost
        return mixed if claim.needs_normal else mixed | all_wild

    def with_card(self, spends: Spends, slot: Mask) -> Spends:
        """Every spend that comes of putting an unused normal card in this slot."""
        reached = 0
        for mask, cost, unspent in self.uses:
            if mask & slot:
                reached |= (spends & unspent) << cost
        return reached

    def best_of(self, spends: Spends) -> int:
        """The spend with the most normal cards, then the fewest wilds, then the highest cards."""
        return next(
            in_wilds + found.bit_length() - 1
            for same_count in reversed(_by_count(len(self.cards)))
            for in_wilds in range(0, spends.bit_length(), self.wild)
            if (found := spends >> in_wilds & same_count)
        )

    def is_part(self, part: int, whole: int) -> bool:
        """Whether the spend `whole` uses every card, and as many wilds, as `part` does."""
        return part <= whole and not (part & ~whole) % self.wild

    def cards_of(self, spend: int) -> Cards:
        return tuple(card for at, card in enumerate(self.cards) if spend >> at & 1)


@cache
def _unspent(cards: int, wilds: int) -> tuple[Spends, ...]:
    """For each card, the spends that leave it in the hand: 0101…, 00110011… and so on."""
    every = (1 << (wilds + 1 << cards)) - 1
    return tuple(every // ((1 << (1 << at)) + 1) for at in range(cards))


@cache
def _by_count(cards: int) -> tuple[Spends, ...]:
    """The spends of no wilds and 0, 1, 2… normal cards, built like Pascal's triangle."""
    if not cards:
        return (1,)
    fewer, cost = _by_count(cards - 1), 1 << cards - 1
    return tuple(kept | used << cost for kept, used in zip((*fewer, 0), (0, *fewer), strict=True))


def _members(spends: Spends) -> Iterator[int]:
    while spends:
        highest = spends.bit_length() - 1
        yield highest
        spends ^= 1 << highest
