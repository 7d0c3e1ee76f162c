"""The traits of a discard itself: whom it feeds, what it gives away, and whom a Skip stops."""

import numpy as np

from tensteps.bots.expert.card_vectors import AT, fitting
from tensteps.bots.expert.estimates import Reading
from tensteps.bots.expert.hand_value import stakes_of
from tensteps.bots.expert.model import Traits
from tensteps.bots.expert.placements import beyond_runs
from tensteps.bots.observation import Sight
from tensteps.game.cards import SKIP, Card


def thrown_traits(sight: Sight, reading: Reading, throws: list[Card]) -> Traits:
    at, follower = [AT[card] for card in throws], reading.guesses[sight.follower]
    is_down = bool(sight.view["seats"][sight.follower]["groups"])
    further = 0
    for _, beyond in beyond_runs(sight.reach(sight.seat).values(), 1):
        further |= beyond
    return {
        "feeds a phase": follower.wants[at] * (not is_down),
        "feeds a hit": fitting(sight.takes(sight.follower))[at] * is_down,
        "feeds the last card needed": follower.awaits[at],
        "throws what the table takes": fitting(sight.takes(sight.seat))[at],
        "throws what a run may reach": fitting(further)[at],
        "throws what rivals will take": reading.will_take[at],
        "throws a number again": reading.thrown[at],
        "throws a Skip": np.array([card is SKIP for card in throws], float),
        "points thrown": np.array([sight.rules.cost(card) / 10 for card in throws]),
    }


def target_traits(sight: Sight, reading: Reading, targets: list[int]) -> Traits:
    seats = [sight.view["seats"][at] for at in targets]
    guesses = [reading.guesses[at] for at in targets]
    denying = dict(zip(sight.rivals, stakes_of(sight).denying, strict=True))
    is_down = np.array([bool(seat["groups"]) for seat in seats], float)
    threat = np.array([denying[at] for at in targets])
    is_near = np.array([guess.is_near for guess in guesses]) * (1 - is_down)
    return {
        "may go out": np.array([guess.goes_out for guess in guesses]),
        "is down": is_down,
        "is near to laying": is_near,
        "is a threat": threat,
        "is a threat that is not down": threat * (1 - is_down),
        "is a threat that is near to laying": threat * is_near,
        "plays next": np.array([at == sight.follower for at in targets], float),
        "plays just before": np.array([at == sight.rivals[-1] for at in targets], float),
    }
