"""The most cards that a hand can add to the groups, if it may first swap cards for laid wilds.

A wild goes wherever the card that was given for it could, so one more swap never sheds fewer
cards. Only the largest sets of swaps are therefore tried: at most 252, for ten cards. Those
with the cards that fit nowhere come first, and usually end the search by shedding everything.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from tensteps.game.cards import SKIP, WILD, Card, Cards, without
from tensteps.game.finder.shedding import shedding
from tensteps.game.groups import Group, Place
from tensteps.game.kinds import Slot
from tensteps.game.turn.moves import Hit, Swap


def exchanged(
    cards: Cards, table: Mapping[Place, Group], swap: Swap
) -> tuple[Cards, dict[Place, Group]]:
    """The hand and the table after a swap that fits."""
    place = swap.seat, swap.group
    group = table[place].swapped(swap.card) or table[place]
    return (*without(cards, swap.card), WILD), {**table, place: group}


def shedding_with_swaps(cards: Cards, table: Mapping[Place, Group]) -> list[Swap | Hit]:
    """Swaps and then hits that leave the fewest cards. Every swap is needed for that."""

    def hits_after(swaps: Sequence[Swap]) -> list[Hit]:
        hand, groups = cards, table
        for swap in swaps:
            hand, groups = exchanged(hand, groups, swap)
        return shedding(hand, groups)

    swaps: list[Swap] = []
    hits = hits_after(swaps)
    added = {hit.card for hit in hits}
    for chosen in _largest_sets(sorted(cards, key=added.__contains__), table):
        if len(hits) == len(cards) - cards.count(SKIP):
            break
        if len(more := hits_after(chosen)) > len(hits):
            swaps, hits = chosen, more
    for at in reversed(range(len(swaps))):
        fewer = swaps[:at] + swaps[at + 1 :]
        if len(same := hits_after(fewer)) == len(hits):
            swaps, hits = fewer, same
    return [*swaps, *hits]


def _largest_sets(cards: Sequence[Card], table: Mapping[Place, Group]) -> list[list[Swap]]:
    """A way to swap each largest choice of cards that allows it, the earliest cards first."""
    wilds = [(place, slot) for place, group in table.items() for slot in group.wild_slots]
    useful = [card for card in cards if any(group.swapped(card) for group in table.values())]
    for size in range(min(len(useful), len(wilds)), 0, -1):
        choices = dict.fromkeys(combinations(useful, size))
        if found := [swaps for chosen in choices if (swaps := _matched(chosen, wilds))]:
            return found
    return []


def _matched(cards: Cards, wilds: Sequence[tuple[Place, Slot]]) -> list[Swap] | None:
    """A wild for every card, by augmenting paths: a card may move another on to a second wild."""
    taken: dict[int, Card] = {}

    def give(card: Card, tried: set[int]) -> bool:
        for at, (_, slot) in enumerate(wilds):
            if card.mask & slot and at not in tried:
                tried.add(at)
                if at not in taken or give(taken[at], tried):
                    taken[at] = card
                    return True
        return False

    if not all(give(card, set()) for card in cards):
        return None
    return [Swap(card, *wilds[at][0]) for at, card in taken.items()]
