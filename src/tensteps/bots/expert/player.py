"""The expert's turn. What is plainly best is a rule here; the rest is a `Choice` to be weighed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert import before_laying, going_out
from tensteps.bots.expert.card_vectors import AT, fitting
from tensteps.bots.expert.discard_features import target_traits, thrown_traits
from tensteps.bots.expert.estimates import Reading, read
from tensteps.bots.expert.model import Brain, Choice, Traits, load
from tensteps.bots.expert.phase_choice import best_phase
from tensteps.bots.expert.placements import Way, ways
from tensteps.bots.expert.situation import situation
from tensteps.bots.observation import Sight
from tensteps.game.cards import SKIP, WILD, Card
from tensteps.game.turn.moves import Choose, Discard, Draw, Move

# A discard is taken only if it improves one of these, so that no card goes round for ever.
_GAUGES: Final = ("cards missing", "turns by the good plans", "turns to go out")


def move(sight: Sight) -> Move:
    return Expert(load()).moves(sight)[0]


class Expert(NamedTuple):
    brain: Brain
    pick: Callable[[Brain, Choice], int] = Brain.best  # Training picks by lot, to explore.

    def moves(self, sight: Sight) -> tuple[Move, ...]:
        """The next move and, after the draw, the rest of the turn as it is now planned."""
        if sight.view["step"] == "choose":
            return (Choose(best_phase(sight)),)
        if sight.view["step"] == "draw":
            return (Draw("discard" if self._takes_offer(sight) else "deck"),)
        found = ways(sight)
        return self._shed(sight, found) if found else (self._build(sight),)

    def _takes_offer(self, sight: Sight) -> bool:
        if not (offer := sight.offer) or not sight.can_draw_deck:
            return bool(offer)
        taken = replace(sight, cards=(*sight.cards, offer))
        if found := ways(taken):
            before = ways(sight)
            return not before or found[0].stuck <= before[0].stuck
        throws = _throws(taken, keeping=offer)
        if offer is WILD or not throws:
            return offer is WILD

        reading = read(sight, self.brain.reader)
        # To throw the offer straight back would leave the hand as it is now.
        kept = before_laying.kept_traits(taken, reading, [offer, *throws])
        swaps = _building(taken, reading, {name: row[1:] for name, row in kept.items()}, throws)
        swap = self.brain.best(swaps)
        change = {name: row[1 + swap] - row[0] for name, row in kept.items()}
        if all(change[name] > -0.02 for name in _GAUGES):
            return False
        change |= {
            "takes": 1,
            "takes what the table takes": fitting(sight.takes(sight.seat))[AT[offer]],
            "forgoes the chance of help": kept["chance of help"][0],
            "must then feed a phase": swaps.traits["feeds a phase"][swap],
        }
        traits = {name: np.array([0, value]) for name, value in change.items()}
        standing = _standing(sight, reading, kept, 0)
        return bool(self.pick(self.brain, Choice("drawing", standing, traits)))

    def _build(self, sight: Sight) -> Move:
        reading = read(sight, self.brain.reader)
        throws = _throws(sight, keeping=sight.just_taken) or _throws(sight) or [WILD]
        choice = _building(
            sight, reading, before_laying.kept_traits(sight, reading, throws), throws
        )
        return self._throw(sight, reading, choice, throws[self.pick(self.brain, choice)])

    def _shed(self, sight: Sight, found: list[Way]) -> tuple[Move, ...]:
        if way := going_out.way_out(sight, found):
            return (*way.moves, *map(Discard, way.cards))
        reading, options = read(sight, self.brain.reader), going_out.endings(sight, found)
        traits = going_out.kept_traits(sight, reading, options)
        traits |= thrown_traits(sight, reading, [ending.throw for ending in options])
        rate = np.exp(traits["help"].max())
        choice = Choice("shedding", situation(sight, reading, 0, found[0].stuck - 1, rate), traits)
        ending = options[self.pick(self.brain, choice)]
        return (*ending.moves, self._throw(sight, reading, choice, ending.throw))

    def _throw(self, sight: Sight, reading: Reading, choice: Choice, card: Card) -> Discard:
        if card is not SKIP or not (targets := sight.skip_targets):
            return Discard(card)
        aiming = Choice("aiming", choice.situation, target_traits(sight, reading, targets))
        return Discard(SKIP, targets[self.pick(self.brain, aiming)])


def _throws(sight: Sight, keeping: Card | None = None) -> list[Card]:
    """The cards that might be thrown. A wild is always worth keeping."""
    return [card for card in dict.fromkeys(sight.cards) if card not in (WILD, keeping)]


def _building(sight: Sight, reading: Reading, kept: Traits, throws: list[Card]) -> Choice:
    standing = _standing(sight, reading, kept, int(kept["turns to go out"].argmin()))
    return Choice("building", standing, kept | thrown_traits(sight, reading, throws))


def _standing(sight: Sight, reading: Reading, kept: Traits, option: int) -> list[float]:
    names = ("cards missing", "cards stuck after laying", "chance of help")
    return situation(sight, reading, *(float(kept[name][option]) for name in names))
