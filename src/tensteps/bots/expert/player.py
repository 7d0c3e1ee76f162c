"""The expert's turn. What is plainly best is a rule here; the rest is a `Choice` for the model."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tensteps.bots.expert.choices import (
    discard_choice,
    discardable,
    drawing_choice,
    ending_choice,
    makes_progress,
)
from tensteps.bots.expert.estimates import Estimates, estimate
from tensteps.bots.expert.features import before_laying, going_out
from tensteps.bots.expert.features.discard_features import skip_target_features
from tensteps.bots.expert.model import Choice, Model, load
from tensteps.bots.expert.phase_choice import best_phase
from tensteps.bots.expert.placements import Placement, best_placements
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import swaps_before_laying
from tensteps.game.cards import SKIP, WILD, Card
from tensteps.game.turn.moves import Choose, Discard, Draw, Move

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
        obs, taken = after_swaps(obs), after_swaps(obs.holding(top_discard))
        if found := best_placements(taken):
            before = best_placements(obs)
            return not before or found[0].stuck <= before[0].stuck
        if top_discard is WILD or taken.cards.count(WILD) > obs.cards.count(WILD):
            return True
        if not discardable(obs, keeping=top_discard):
            return False
        estimates = estimate(obs, self.model.rival_network)
        choice = drawing_choice(self.model, obs, estimates, top_discard)
        return makes_progress(choice) and bool(self.pick(self.model, choice))

    def _swap_or_discard(self, obs: Observation) -> tuple[Move, ...]:
        """A wild is taken before a rival can have it, unless it may well be left in the hand."""
        *_, swapped = swaps_before_laying(obs)
        if not swapped.swaps or obs.view["step"] != "play":
            return (self._discard_before_laying(obs),)
        danger = estimate(obs, self.model.rival_network).danger
        if danger * swapped.short > _SWAP_RISK and discardable(swapped.obs):
            return (self._discard_before_laying(swapped.obs),)  # It keeps the cards to swap.
        return swapped.swaps

    def _discard_before_laying(self, obs: Observation) -> Move:
        estimates = estimate(obs, self.model.rival_network)
        throws = discardable(obs, keeping=obs.just_taken) or discardable(obs) or [WILD]
        kept = before_laying.kept_features(obs, estimates, throws)
        choice = discard_choice(obs, estimates, kept, throws)
        return self._throw(obs, estimates, choice, throws[self.pick(self.model, choice)])

    def _lay_hit_and_discard(self, obs: Observation, found: list[Placement]) -> tuple[Move, ...]:
        if placement := going_out.placement_that_goes_out(obs, found):
            return (*placement.moves, *map(Discard, placement.cards))
        if swaps := going_out.swaps_for_a_lay_that_goes_out(obs):
            return swaps
        estimates = estimate(obs, self.model.rival_network)
        options = going_out.turn_endings(obs, found)
        choice = ending_choice(obs, estimates, found, options)
        ending = options[self.pick(self.model, choice)]
        return (*ending.moves, self._throw(obs, estimates, choice, ending.throw))

    def _throw(self, obs: Observation, estimates: Estimates, choice: Choice, card: Card) -> Discard:
        if card is not SKIP or not (targets := obs.skip_targets):
            return Discard(card)
        features = skip_target_features(obs, estimates, targets)
        targeting = Choice("skip-target", choice.situation, features)
        return Discard(SKIP, targets[self.pick(self.model, targeting)])


def after_swaps(obs: Observation) -> Observation:
    """As it would be after the swaps that bring the phase nearer, or do it no harm."""
    if obs.is_down or not obs.rules.swap:
        return obs
    *_, swapped = swaps_before_laying(obs)
    return swapped.obs
