"""Plans as arrays, so that a hand is measured against all of them at once.

A plan is one way to make a phase: "three 5s and 7 to 10" is one for `set 3 + run 4`.
"""

from collections import Counter
from functools import lru_cache
from itertools import chain, combinations_with_replacement, groupby, product
from math import comb, prod
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import FACES, Array, counts, mask_vector
from tensteps.game.cards import NORMAL, Cards, mask_of
from tensteps.game.finder.search import Plan, nearest_plan
from tensteps.game.kinds import Kind, Pattern, Slot, patterns, slot
from tensteps.game.phases import Need, Phase

# A phase with more plans than this gets a short list that suits the hand.
MOST_PLANS: Final = 1400
SHORT_LIST: Final = 64
REACH: Final = 3  # How many places past the end of a run are looked at.


class Plans(NamedTuple):
    each: list[Plan]
    faces: Array  # By slot and face: whether the face fits the slot.
    demand: Array  # By plan and slot: how many cards it asks for.
    takes: Array  # By plan and face: whether its groups, once laid, would take the card.
    reach: Array  # By plan, end of a run, place past that end, and face: whether it fits there.
    inside: Array | None  # By slot and slot: "a red 5" is inside "a 5". None if no slots overlap.

    def filled(self, hands: Array) -> Array:
        """By hand, plan and slot: how many of the places the hand's normal cards fill.

        A card that fits two slots, neither inside the other, is counted in both.
        """
        have = (hands @ self.faces.T)[:, None, :]
        if self.inside is not None:
            have = np.maximum(have - np.minimum(have, self.demand) @ self.inside, 0)
        filled: Array = np.minimum(have, self.demand)
        return filled


def nearest_plans(cards: Cards, phase: Phase, most: int) -> Plans:
    """The plans that leave the fewest gaps, nearest first."""
    plans = all_plans(phase) if _plan_count(phase) <= MOST_PLANS else _short_list(cards, phase)
    best = np.argsort(-plans.filled(counts(cards)[None])[0].sum(axis=1), kind="stable")[:most]
    each = [plans.each[at] for at in best.tolist()]
    return plans._replace(
        each=each, demand=plans.demand[best], takes=plans.takes[best], reach=plans.reach[best]
    )


@lru_cache(maxsize=64)
def all_plans(phase: Phase) -> Plans:
    ways = (combinations_with_replacement(patterns(*need), twins) for need, twins in _twins(phase))
    return _as_arrays(phase, [tuple(chain(*plan)) for plan in product(*ways)])


@lru_cache(maxsize=1024)
def _plan_count(phase: Phase) -> int:
    return prod(comb(len(patterns(*need)) + twins - 1, twins) for need, twins in _twins(phase))


def _twins(phase: Phase) -> list[tuple[Need, int]]:
    """Each need, and how many times in a row the phase has it."""
    return [(need, len(list(alike))) for need, alike in groupby(phase)]


def _short_list(cards: Cards, phase: Phase) -> Plans:
    held, width = mask_of(cards), round(SHORT_LIST ** (1 / len(phase)))

    def filled(pattern: Pattern) -> int:
        return sum(min(wanted, (held & fits).bit_count()) for fits, wanted in pattern.counts)

    best = (sorted(patterns(*need), key=filled, reverse=True)[:width] for need in phase)
    return _as_arrays(phase, [nearest_plan(cards, phase)[1], *product(*best)])


def _as_arrays(phase: Phase, plans: list[Plan]) -> Plans:
    # Twin groups in another order are the same plan.
    each = list({tuple(sorted(pattern.slots for pattern in plan)): plan for plan in plans}.values())
    asked = [Counter(chain(*(pattern.slots for pattern in plan))) for plan in each]
    slots = sorted(set(chain(*asked)))
    faces = np.array(list(map(mask_vector, slots)))
    shared = faces @ faces.T * (1 - np.eye(len(slots)))
    runs = [(at, need.kind) for at, need in enumerate(phase) if need.kind.is_run]
    reach = [[run_reach(kind, plan[at].slots) for at, kind in runs] for plan in each]
    return Plans(
        each,
        faces,
        demand=np.array([[plan.get(one, 0) for one in slots] for plan in asked], dtype=float),
        takes=np.array([sum(map(_takes, phase, plan), counts(())) for plan in each]).clip(max=1),
        reach=np.array(reach, bool).reshape(len(each), 2 * len(runs), REACH, len(FACES)),
        inside=(shared == faces.sum(axis=1)[:, None]).astype(float) if shared.any() else None,
    )


@lru_cache(maxsize=4096)
def _takes(need: Need, pattern: Pattern) -> Array:
    if not need.kind.is_run:
        return mask_vector(pattern.mask)
    ends: Array = run_reach(need.kind, pattern.slots)[:, 0].sum(axis=0)
    return ends


@lru_cache(maxsize=1024)
def run_reach(kind: Kind, slots: tuple[Slot, ...]) -> Array:
    """By end, place and face. The run 4 to 7 reaches the 3s, 2s and 1s, and the 8s, 9s and 10s."""
    first = next(card for card in NORMAL if card.mask & slots[0])
    ends = range(-1, -1 - REACH, -1), range(len(slots), len(slots) + REACH)
    return np.array([[mask_vector(slot(kind, first, at)) for at in end] for end in ends])
