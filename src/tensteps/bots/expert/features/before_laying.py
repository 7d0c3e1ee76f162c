"""While the phase is still short: the features of the hand that each discard would leave."""

from typing import Final

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, FACES, Array, counts, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.model import Features
from tensteps.bots.expert.plans import Plans, nearest_plans, run_reach
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Card, without
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.finder.search import missing
from tensteps.game.groups import taken_by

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
    spare, fitting = HAND_SIZE - plans.demand[0].sum(), hands @ takes.T - in_use
    stuck = np.maximum(spare - np.maximum(fitting, 0), 0)
    shed_rate = takes @ estimates.rates + wild_rate
    chained, loose = _beside_runs(obs, plans, hands)
    left = np.maximum(spare - np.maximum(fitting + chained, 0), 0)
    to_go_out = to_lay + left / (shed_rate + 0.1)
    soonest = (to_go_out.min(axis=1, keepdims=True) / to_go_out) ** 6

    # The faces that fill a gap, with each plan counting by its weight in five ways.
    is_nearest, is_last = short == fewest[:, None], short + left == 1
    weights = np.array([is_nearest, likeness, (quickest / to_lay) ** 2, soonest, is_last])
    wanted = np.minimum((is_open * weights[..., None]).max(axis=2) @ plans.faces, 1)
    helped, by_good, by_any, by_soonest, by_last = wanted @ estimates.rates + wild_rate
    shedding = (soonest * (left > 0)) @ shed_rate / soonest.sum(axis=1)

    def among_spare(by_face: Array) -> Array:
        """Its sum over the cards that the likely plans do not use."""
        used = filled @ (plans.faces @ by_face / plans.faces.sum(axis=1))
        total: Array = hands @ by_face - (likely * used).sum(axis=1)
        return total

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
        "help for the good plans": np.log(by_good),
        "help for any plan": np.log(by_any),
        "nearest plans": np.log(is_nearest.sum(axis=1)),
        "cards stuck after laying": (likely * stuck).sum(axis=1),
        "chance to go out on laying": (likely * 0.3**stuck).sum(axis=1),
        "chance to shed after laying": likely @ shed_rate,
        "cards from going out": (short + left).min(axis=1),
        "turns to go out, with chains": _log_soft_min(to_go_out, 6),
        "cards stuck, with chains": (likely * left).sum(axis=1),
        "spare cards near a run": (likely * loose).sum(axis=1),
        "help for going out": np.log(by_soonest + shedding),
        "chance to lay next turn": helped * (fewest == 1),
        "chance to go out next turn": by_last * is_last.any(axis=1),
        "chance of help from the deck": wanted[0] @ estimates.drawn,
        "spare cards that rivals will take": among_spare(estimates.will_take),
        "spare cards that the next seat wants": among_spare(
            estimates.by_rival[obs.next_seat].wants
        ),
    }


def _beside_runs(obs: Observation, plans: Plans, hands: Array) -> tuple[Array, Array]:
    """How many more cards can be shed than fit at once, and how many wait for a link.

    Beside the run 4 to 7, an 8 and a 9 are a chain, and both go. Of two 8s only one does.
    """
    groups = obs.hittable_groups(obs.seat).values()
    reach = plans.reach
    if laid := [run_reach(group.kind, group.slots) for group in groups if group.kind.is_run]:
        ends = np.concatenate(laid)
        reach = np.hstack([reach, np.broadcast_to(ends, (len(reach), *ends.shape))])
    if not reach.size:
        return np.zeros(1), np.zeros(1)
    by_sets = mask_vector(taken_by(group for group in groups if not group.kind.is_run))
    is_free = plans.demand @ plans.faces + by_sets == 0
    have = ((reach * is_free[:, None, None]) @ hands.T).transpose(2, 3, 0, 1)
    first, second, third = np.minimum(have, 1)
    chained = first * second * (1 + third) - (have[0] - first)
    loose = second * (1 - first) + third * (1 - first * second) / 2
    return chained.sum(axis=2), loose.sum(axis=2)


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
