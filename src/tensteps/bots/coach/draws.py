"""The values of the two draws."""

from typing import Final

from tensteps.bots.coach.race import TURNS_FOR_LAST_CARD, Race
from tensteps.bots.expert.choices import discardable, drawing_choice, makes_progress
from tensteps.bots.expert.estimates import Estimates, estimate
from tensteps.bots.expert.model import Model
from tensteps.bots.expert.placements import Placement, best_placements
from tensteps.bots.expert.player import after_swaps
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Card
from tensteps.game.turn.moves import Draw, Move

# What taking a card gains, in phases.
_LEAST_FOR_A_WILD: Final = 0.1
_MOST_FOR_NOTHING: Final = -0.02


def draw_values(model: Model, obs: Observation) -> dict[Move, float]:
    """For each pile that may be drawn from."""
    if not (card := obs.top_discard) or not obs.can_draw_deck:
        return {Draw("discard" if card else "deck"): 0}
    return {Draw("deck"): 0, Draw("discard"): _gain_by_taking(model, obs, card)}


def _gain_by_taking(model: Model, obs: Observation, card: Card) -> float:
    estimates = estimate(obs, model.rival_network)
    obs, taken = after_swaps(obs), after_swaps(obs.holding(card))
    if after := best_placements(taken):
        before = best_placements(obs)
        return _gain_in_the_race(obs, Race(obs, estimates), before[0] if before else None, after[0])
    if taken.cards.count(WILD) > obs.cards.count(WILD):
        return max(_gain_by_the_model(model, obs, estimates, WILD), _LEAST_FOR_A_WILD)
    return _gain_by_the_model(model, obs, estimates, card)


def _gain_in_the_race(
    obs: Observation, race: Race, before: Placement | None, after: Placement
) -> float:
    """With the card, the phase is down or in the hand."""
    waits_to_hit = int(obs.rules.exact_lay and not obs.is_down)

    def to_go_out(stuck: int) -> float:
        return race.turns_to_shed(stuck - 1, after) if stuck > 1 else waits_to_hit

    taking = race.worth(0, to_go_out(after.stuck))
    if before is None:
        wait = TURNS_FOR_LAST_CARD
        return (1 - 1 / wait) * (taking - race.worth(wait, wait + to_go_out(after.stuck) / 2))
    lucky, unlucky = (race.worth(0, to_go_out(before.stuck + more)) for more in (0, 1))
    chance = race.chance_to_shed(before)
    return taking - chance * lucky - (1 - chance) * unlucky


def _gain_by_the_model(model: Model, obs: Observation, estimates: Estimates, card: Card) -> float:
    if not discardable(obs, keeping=card):
        return 0
    choice = drawing_choice(model, obs, estimates, card)
    deck, discard = model.values(choice).tolist()
    # The model has seen only cards that make progress.
    return float(
        discard - deck if makes_progress(choice) else min(discard - deck, _MOST_FOR_NOTHING)
    )
