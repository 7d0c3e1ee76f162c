"""Plans as arrays, so that a hand is measured against all of them at once.

A plan is one way to make a phase: "three 5s and 7 to 10" is one for `set 3 + run 4`.
"""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import Array, counts, mask_vector
from tensteps.game.cards import Cards, Mask, mask_of
from tensteps.game.finder.search import Plan, nearest_plan
from tensteps.game.kinds import Pattern, patterns
from tensteps.game.phases import Need, Phase

# A phase with more plans than this gets a short list that suits the hand.
MOST_PLANS: Final = 600
SHORT_LIST: Final = 64


class Plans(NamedTuple):
    each: list[Plan]
    faces: Array  # By slot and face: whether the face fits the slot.
    demand: Array  # By plan and slot: how many cards it asks for.
    takes: Array  # By plan and face: whether its groups, once laid, would take the card.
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
    fits = prod(len(patterns(*need)) for need in phase) <= MOST_PLANS
    plans = all_plans(phase) if fits else _short_list(cards, phase)
    best = np.argsort(-plans.filled(counts(cards)[None])[0].sum(axis=1), kind="stable")[:most]
    each = [plans.each[at] for at in best.tolist()]
    return Plans(each, plans.faces, plans.demand[best], plans.takes[best], plans.inside)


@lru_cache(maxsize=64)
def all_plans(phase: Phase) -> Plans:
    return _as_arrays(phase, list(product(*(patterns(*need) for need in phase))))


def _short_list(cards: Cards, phase: Phase) -> Plans:
    held, width = mask_of(cards), round(SHORT_LIST ** (1 / len(phase)))

    def filled(pattern: Pattern) -> int:
        return sum(min(wanted, (held & slot).bit_count()) for slot, wanted in pattern.counts)

    best = (sorted(patterns(*need), key=filled, reverse=True)[:width] for need in phase)
    return _as_arrays(phase, [nearest_plan(cards, phase)[1], *product(*best)])


def _as_arrays(phase: Phase, plans: list[Plan]) -> Plans:
    # Twin groups in another order are the same plan.
    each = list({tuple(sorted(pattern.slots for pattern in plan)): plan for plan in plans}.values())
    asked = [Counter(slot for pattern in plan for slot in pattern.slots) for plan in each]
    slots = sorted({slot for plan in asked for slot in plan})
    faces = np.array([mask_vector(slot) for slot in slots])
    shared = faces @ faces.T * (1 - np.eye(len(slots)))
    return Plans(
        each,
        faces,
        demand=np.array([[plan.get(slot, 0) for slot in slots] for plan in asked], dtype=float),
        takes=np.array([sum(map(_takes, phase, plan), counts(())) for plan in each]).clip(max=1),
        inside=(shared == faces.sum(axis=1)[:, None]).astype(float) if shared.any() else None,
    )


@lru_cache(maxsize=4096)
def _takes(need: Need, pattern: Pattern) -> Array:
    """A run takes what a longer one around it adds: 4-7 is in 3-7 and 4-8, so a 3 and an 8."""
    if not need.kind.is_run:
        return mask_vector(pattern.mask)
    ends: Mask = 0
    for longer in patterns(need.kind, need.size + 1):
        if longer.mask & pattern.mask == pattern.mask:
            ends |= longer.mask & ~pattern.mask
    return mask_vector(ends)
