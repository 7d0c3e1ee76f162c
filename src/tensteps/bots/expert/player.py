"""The expert's turn. What is plainly best is a rule here; the rest is a `Choice` for the model."""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert import before_laying, going_out
from tensteps.bots.expert.card_vectors import FACE_INDEX, mask_vector
from tensteps.bots.expert.discard_features import discard_features, skip_target_features
from tensteps.bots.expert.estimates import Estimates, estimate
from tensteps.bots.expert.model import Choice, Features, Model, load
from tensteps.bots.expert.phase_choice import best_phase
from tensteps.bots.expert.placements import Placement, best_placements
from tensteps.bots.expert.situation import situation
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import swaps_before_laying
from tensteps.game.cards import SKIP, WILD, Card
from tensteps.game.turn.moves import Choose, Discard, Draw, Move

# A discard is taken only if it improves one of these, so that no card goes round for ever.
_PROGRESS: Final = ("cards missing", "turns by the good plans", "turns to go out")
# A swap is put off once the cards still short, times the chance that a rival goes out, pass this.
_SWAP_RISK: Final = 0.6


def move(obs: Observation) -> Move:
    return Expert(load()).moves(obs)[0]


class Expert(NamedTuple):
    model: Model
    pick: Callable[[Model, Choice], int] = Model.best  # A test passes its own, to see each choice.

    def moves(self, obs: Observation) -> tuple[Move, ...]:
        """The next move, and any that are now planned to follow it in this turn."""
        if obs.view["step"] == "choose":
            return (Choose(best_phase(obs)),)
        if obs.view["step"] == "draw":
            return (Draw("discard" if self._takes_top_discard(obs) else "deck"),)
        if found := best_placements(obs):
            return self._lay_hit_and_discard(obs, found)
        return self._swap_or_discard(obs)

    def _takes_top_discard(self, obs: Observation) -> bool:
        if not (top_discard := obs.top_discard) or not obs.can_draw_deck:
            return bool(top_discard)
        # Both hands are judged as they would be after their swaps.
        obs, taken = _after_swaps(obs), _after_swaps(obs.holding(top_discard))
        if found := best_placements(taken):
            before = best_placements(obs)
            return not before or found[0].stuck <= before[0].stuck
        if top_discard is WILD or taken.cards.count(WILD) > obs.cards.count(WILD):
            return True
        taken = obs.holding(top_discard)
        throws = _discardable(taken, keeping=top_discard)
        if not throws:
            return False

        estimates = estimate(obs, self.model.rival_network)
        # To throw that card straight back would leave the hand as it is now.
        kept = before_laying.kept_features(taken, estimates, [top_discard, *throws])
        exchanged = {name: row[1:] for name, row in kept.items()}
        discards = _discard_choice(taken, estimates, exchanged, throws)
        throw = self.model.best(discards)
        change = {name: row[1 + throw] - row[0] for name, row in kept.items()}
        if all(change[name] > -0.02 for name in _PROGRESS):
            return False
        change |= {
            "takes": 1,
            "takes what the table takes": mask_vector(obs.takes(obs.seat))[FACE_INDEX[top_discard]],
            "forgoes the chance of help": kept["chance of help"][0],
            "must then feed a phase": discards.features["feeds a phase"][throw],
        }
        features = {name: np.array([0, value]) for name, value in change.items()}
        now = _situation_after(obs, estimates, kept, 0)
        return bool(self.pick(self.model, Choice("drawing", now, features)))

    def _swap_or_discard(self, obs: Observation) -> tuple[Move, ...]:
        """A wild is taken before a rival can have it, unless it may well be left in the hand."""
        *_, swapped = swaps_before_laying(obs)
        if not swapped.swaps or obs.view["step"] != "play":
            return (self._discard_before_laying(obs),)
        danger = estimate(obs, self.model.rival_network).danger
        if danger * swapped.short > _SWAP_RISK and _discardable(swapped.obs):
            return (self._discard_before_laying(swapped.obs),)  # It keeps the cards to swap.
        return swapped.swaps

    def _discard_before_laying(self, obs: Observation) -> Move:
        estimates = estimate(obs, self.model.rival_network)
        throws = _discardable(obs, keeping=obs.just_taken) or _discardable(obs) or [WILD]
        kept = before_laying.kept_features(obs, estimates, throws)
        choice = _discard_choice(obs, estimates, kept, throws)
        return self._throw(obs, estimates, choice, throws[self.pick(self.model, choice)])

    def _lay_hit_and_discard(self, obs: Observation, found: list[Placement]) -> tuple[Move, ...]:
        if placement := going_out.placement_that_goes_out(obs, found):
            return (*placement.moves, *map(Discard, placement.cards))
        if swaps := going_out.swaps_for_a_lay_that_goes_out(obs):
            return swaps
        estimates = estimate(obs, self.model.rival_network)
        options = going_out.turn_endings(obs, found)
        features = going_out.kept_features(obs, estimates, options)
        features |= discard_features(obs, estimates, [ending.throw for ending in options])
        rate = np.exp(features["help"].max())
        now = situation(obs, estimates, 0, found[0].stuck - 1, rate)
        choice = Choice("going-out", now, features)
        ending = options[self.pick(self.model, choice)]
        return (*ending.moves, self._throw(obs, estimates, choice, ending.throw))

    def _throw(self, obs: Observation, estimates: Estimates, choice: Choice, card: Card) -> Discard:
        if card is not SKIP or not (targets := obs.skip_targets):
            return Discard(card)
        features = skip_target_features(obs, estimates, targets)
        targeting = Choice("skip-target", choice.situation, features)
        return Discard(SKIP, targets[self.pick(self.model, targeting)])


def _after_swaps(obs: Observation) -> Observation:
    if obs.is_down or not obs.rules.swap:
        return obs
    *_, swapped = swaps_before_laying(obs)
    return swapped.obs


def _discardable(obs: Observation, keeping: Card | None = None) -> list[Card]:
    """The cards that might be thrown. A wild is always worth keeping."""
    return [card for card in dict.fromkeys(obs.cards) if card not in (WILD, keeping)]


def _discard_choice(
    obs: Observation, estimates: Estimates, kept: Features, throws: list[Card]
) -> Choice:
    now = _situation_after(obs, estimates, kept, int(kept["turns to go out"].argmin()))
    return Choice("before-laying", now, kept | discard_features(obs, estimates, throws))


def _situation_after(
    obs: Observation, estimates: Estimates, kept: Features, option: int
) -> list[float]:
    names = ("cards missing", "cards stuck after laying", "chance of help")
    return situation(obs, estimates, *(float(kept[name][option]) for name in names))
