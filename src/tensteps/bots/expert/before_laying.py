"""While the phase is still short: the features of the hand that each discard would leave."""

from typing import Final

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, FACES, Array, counts, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.model import Features
from tensteps.bots.expert.plans import Plans, nearest_plans
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Card, without
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.finder.search import missing

PLANS_WEIGHED: Final = 24
_ONE: Final = np.eye(len(FACES))


def kept_features(obs: Observation, estimates: Estimates, throws: list[Card]) -> Features:
    """Arrays here are by card thrown, then by plan, then by slot."""
    hands = counts(obs.cards) - _ONE[[FACE_INDEX[card] for card in throws]]
    wilds, wild_rate = hands[:, FACE_INDEX[WILD], None], estimates.rates[FACE_INDEX[WILD]] + 0.005
    plans = nearest_plans(obs.cards, obs.phase, PLANS_WEIGHED)
    filled = plans.filled(hands)
    gaps = plans.demand - filled
    is_open = np.minimum(gaps, 1)
    short = np.maximum(gaps.sum(axis=2) - wilds, 1)
    fewest = short.min(axis=1)
    to_lay = _turns_to_lay(plans, estimates, gaps, short, wilds)
    quickest = to_lay.min(axis=1, keepdims=True)
    likeness = (quickest / to_lay) ** 6
    likely = likeness / likeness.sum(axis=1, keepdims=True)

    # Cards beyond the phase must be shed too, and those that fit a group go at once.
    takes = np.maximum(plans.takes, mask_vector(obs.takes(obs.seat)))
    in_use = (filled * (takes @ plans.faces.T > 0)).sum(axis=2)
    stuck = np.maximum(HAND_SIZE - plans.demand[0].sum() - (hands @ takes.T - in_use).clip(0), 0)
    shed_rate = takes @ estimates.rates + wild_rate

    def help_rate(weights: Array) -> Array:
        """The chance each turn of a card that fills a gap, each plan counting by its weight."""
        wanted = (is_open * weights[:, :, None]).max(axis=1)
        rate: Array = np.minimum(wanted @ plans.faces, 1) @ estimates.rates + wild_rate
        return rate

    is_nearest = short == fewest[:, None]
    helped = help_rate(is_nearest)
    if plans.inside is not None:  # Counting is not exact where slots overlap; the finder is.
        fewest = np.array([missing(without(obs.cards, card), obs.phase) for card in throws])
    return {
        "cards missing": fewest,
        "turns by the best plan": np.log(quickest[:, 0]),
        "turns by the good plans": _log_soft_min(to_lay, 8),
        "turns by any plan": _log_soft_min(to_lay, 3),
        "turns to go out": _log_soft_min(to_lay + stuck / (shed_rate + 0.1), 6),
        "chance of help": helped,
        "help for the nearest plans": np.log(helped),
        "help for the good plans": np.log(help_rate(likeness)),
        "help for any plan": np.log(help_rate((quickest / to_lay) ** 2)),
        "nearest plans": np.log(is_nearest.sum(axis=1)),
        "cards stuck after laying": (likely * stuck).sum(axis=1),
        "chance to go out on laying": (likely * 0.3**stuck).sum(axis=1),
        "chance to shed after laying": likely @ shed_rate,
    }


def _turns_to_lay(
    plans: Plans, estimates: Estimates, gaps: Array, short: Array, wilds: Array
) -> Array:
    """The turns that it should take to collect the cards that are short.

    The first card may fill any gap. The last must fill one that is left, and those are mostly the
    scarce ones. The waits between the two are interpolated.
    """
    rates, copies = plans.faces @ estimates.rates, plans.faces @ estimates.copies + 0.01
    first = np.minimum(gaps, 1) @ rates
    dwindled = rates * np.minimum(np.maximum((copies + 1 - gaps) / copies, 0.05), 1)
    waits = gaps / (dwindled + 0.02)
    left_open = np.minimum(waits * ((wilds + 1) / (waits.sum(axis=2) + 1e-9))[:, :, None], 1)
    last = (left_open * dwindled).sum(axis=2)
    stages = np.arange(short.max())[:, None, None]
    along = np.minimum(stages / np.maximum(short - 1, 1), 1)
    chances = first + (last - first) * along + estimates.rates[FACE_INDEX[WILD]]
    turns: Array = ((short > stages) / (chances + 0.005)).sum(axis=0)
    return turns


def _log_soft_min(turns: Array, sharpness: int) -> Array:
    """The log of a soft minimum over plans: several ways to finish are quicker than one."""
    least: Array = -np.log((turns**-sharpness).sum(axis=1)) / sharpness
    return least
