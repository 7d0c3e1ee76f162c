"""The features of a discard itself: whom it helps, what it gives away, and whom a Skip stops."""

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.hand_value import hand_value
from tensteps.bots.expert.model import Features
from tensteps.bots.expert.placements import beyond_runs
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, Card


def discard_features(obs: Observation, estimates: Estimates, throws: list[Card]) -> Features:
    at, next_seat = [FACE_INDEX[card] for card in throws], estimates.by_rival[obs.next_seat]
    is_down = bool(obs.view["seats"][obs.next_seat]["groups"])
    further = 0
    for _, beyond in beyond_runs(obs.hittable_groups(obs.seat).values(), 1):
        further |= beyond
    return {
        "feeds a phase": next_seat.wants[at] * (not is_down),
        "feeds a hit": mask_vector(obs.sheds(obs.next_seat))[at] * is_down,
        "feeds the last card needed": next_seat.awaits[at],
        "throws what the table takes": mask_vector(obs.sheds(obs.seat))[at],
        "throws what a run may reach": mask_vector(further)[at],
        "throws what rivals will take": estimates.will_take[at],
        "throws a number again": estimates.thrown[at],
        "throws a Skip": np.array([card is SKIP for card in throws], float),
        "points thrown": np.array([obs.rules.cost(card) / 10 for card in throws]),
    }


def skip_target_features(obs: Observation, estimates: Estimates, targets: list[int]) -> Features:
    seats = [obs.view["seats"][at] for at in targets]
    by_rival = [estimates.by_rival[at] for at in targets]
    denying = dict(zip(obs.rivals, hand_value(obs).denying, strict=True))
    is_down = np.array([bool(seat["groups"]) for seat in seats], float)
    threat = np.array([denying[at] for at in targets])
    is_near = np.array([each.is_near for each in by_rival]) * (1 - is_down)
    return {
        "may go out": np.array([each.goes_out for each in by_rival]),
        "is down": is_down,
        "is near to laying": is_near,
        "is a threat": threat,
        "is a threat that is not down": threat * (1 - is_down),
        "is a threat that is near to laying": threat * is_near,
        "plays next": np.array([at == obs.next_seat for at in targets], float),
        "plays just before": np.array([at == obs.rivals[-1] for at in targets], float),
    }
