"""Cards that would make a phase, to show beside it."""

from functools import lru_cache
from typing import Final

from tensteps.game.cards import DECK, WILD, Card, Cards
from tensteps.game.kinds import Slot, patterns
from tensteps.game.phases import Phase

# Stepping round the numbers by fives scatters them, so a colour group never looks like a run.
_SCATTERED: Final = sorted(DECK, key=lambda card: card.number * 5 % 13)


@lru_cache(maxsize=256)
def example(phase: Phase) -> tuple[Cards, ...]:
    """Cards from one deck that make the phase. They vary, since sameness reads as a rule."""
    deck, rows = list(_SCATTERED), []
    for index, need in enumerate(phase):
        ways = patterns(need.kind, need.size)
        row: list[Card] = []
        for slot in ways[(6 + 7 * index) % len(ways)].slots:
            card = _least_alike(deck, slot, row)
            deck.remove(card)
            row.append(card)
        rows.append(tuple(row if need.kind.is_run else sorted(row, key=_wilds_last)))
    return tuple(rows)


def _least_alike(deck: list[Card], slot: Slot, row: list[Card]) -> Card:
    """The first card for the slot that repeats the fewest numbers, then colours; or else a wild."""
    numbers, colours = [card.number for card in row], [card.colour for card in row]
    best, fewest = WILD, (len(row) + 1, 0)
    for card in deck:
        if card.mask & slot and card is not WILD:
            repeats = numbers.count(card.number), colours.count(card.colour)
            if repeats == (0, 0):
                return card
            if repeats < fewest:
                best, fewest = card, repeats
    return best


def _wilds_last(card: Card) -> tuple[bool, int]:
    return not card.is_normal, card.number
