"""Once the phase is down or in the hand: the ways to end the turn, and the traits of each."""

from math import log
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import AT, fitting
from tensteps.bots.expert.estimates import Reading
from tensteps.bots.expert.model import Traits
from tensteps.bots.expert.placements import Way, beyond_runs, wilds_spent
from tensteps.bots.observation import Sight
from tensteps.game.cards import WILD, Card, Cards, Mask, without
from tensteps.game.turn.moves import Lay, Move

# After this many turns a seat, the phase is laid at once: the hand may be called off.
PATIENCE: Final = 20


class Ending(NamedTuple):
    moves: tuple[Move, ...]  # What comes before the discard.
    throw: Card
    way: Way  # What is put on the table: now or, if there are fewer moves, on a later turn.
    waits: bool = False  # The phase stays in the hand: its wilds can move, and nobody can hit it.


def way_out(sight: Sight, found: list[Way]) -> Way | None:
    """A way that leaves at most the card to discard."""
    if not _may_hit(sight):
        return None
    spent = (wilds_spent(way)[0] for way in found if way.stuck <= 1)
    return next((way for way in spent if len(way.cards) <= 1), None)


def endings(sight: Sight, found: list[Way]) -> list[Ending]:
    best = [way for way in found if way.stuck == found[0].stuck]
    if not _may_hit(sight):
        return [ending for way in best for ending in _without_hits(sight, way)]
    spent = [each for way in best[:3] if WILD in way.cards for each in wilds_spent(way)]
    options = [Ending(way.moves, card, way) for way in best + spent for card in _throws(way.cards)]
    if _may_wait(sight):
        options += [Ending((), card, best[0], waits=True) for card in _throws(best[0].cards)]
    return options


def _may_hit(sight: Sight) -> bool:
    return sight.view["step"] != "discard" and (sight.is_down or not sight.rules.exact_lay)


def _may_wait(sight: Sight) -> bool:
    early = sight.view["turns"] < PATIENCE * (len(sight.rivals) + 1)
    return not sight.is_down and early and len(sight.open_phases) > 1


def _without_hits(sight: Sight, way: Way) -> list[Ending]:
    lay = tuple(move for move in way.moves if isinstance(move, Lay))
    cards = sight.cards
    for card in (card for move in lay for group in move.groups for card in group):
        cards = without(cards, card)
    # If everything will fit next turn, it does not matter which card goes now.
    way = way if way.stuck else way._replace(cards=cards)
    return [Ending(lay, card, way) for card in _throws(way.cards)] or [Ending(lay, WILD, way)]


def _throws(cards: Cards) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if card is not WILD] or list(cards[:1])


def kept_traits(sight: Sight, reading: Reading, options: list[Ending]) -> Traits:
    rows = [_kept_traits(sight, reading, ending) for ending in options]
    return {name: np.array([row[name] for row in rows], float) for name in rows[0]}


def _kept_traits(sight: Sight, reading: Reading, ending: Ending) -> dict[str, float]:
    way, rates, guesses = ending.way, reading.rates, reading.guesses.values()
    kept = without(way.cards, ending.throw) if way.cards else ()
    normal = [card for card in dict.fromkeys(kept) if card.is_normal]
    held, wild_rate = sum(card.mask for card in normal), rates[AT[WILD]] + 0.01

    def chained(steps: int) -> float:
        """The chance of a card that leads a run towards one that is kept."""
        links = (near for near, far in beyond_runs(way.table.values(), steps) if far & held)
        return float(sum(fitting(near) @ rates + wild_rate for near in links))

    useful = fitting(_useful(sight, ending))
    shown = fitting(sight.takes(sight.seat) if ending.waits else way.takes)
    in_hand = without(sight.cards, ending.throw) if ending.waits else kept
    danger = min(sum(guess.goes_out for guess in guesses), 1)
    return {
        "help": log(useful @ rates + wild_rate),
        "chance of help from the deck": useful @ reading.drawn,
        "cards one step from a run": chained(1),
        "cards two steps from a run": chained(2),
        "cards that rivals will take": fitting(held) @ reading.will_take,
        "numbers kept": len({card.number for card in normal}),
        "wilds kept": kept.count(WILD),
        "points kept": sum(map(sight.rules.cost, in_hand)) / 25,
        "points at risk": sum(map(sight.rules.cost, in_hand)) / 25 * danger,
        "room left for rivals": shown @ reading.drawn,
        "rivals' cards that fit": shown @ reading.held / len(guesses),
        "waits": ending.waits,
        "waits while a rival may go out": ending.waits * danger,
    }


def _useful(sight: Sight, ending: Ending) -> Mask:
    """The normal cards that would let one more card be shed."""
    way = ending.way
    wanted = way.takes
    if WILD in way.cards:
        for _, beyond in beyond_runs(way.table.values(), 1):
            wanted |= beyond
    for (owner, _), group in way.table.items():
        if ending.waits and owner == sight.seat:
            for card, place in zip(group.cards, group.slots, strict=True):
                wanted |= place if card is WILD else 0
    return wanted
