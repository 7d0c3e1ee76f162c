"""The features of a discard itself: whom it helps, what it gives away, and whom a Skip stops."""

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, SAME_NUMBER, SIDE, counts, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.hand_value import hand_value
from tensteps.bots.expert.model import Features
from tensteps.bots.expert.placements import beyond_runs
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, Card


def discard_features(obs: Observation, estimates: Estimates, throws: list[Card]) -> Features:
    at, next_seat = [FACE_INDEX[card] for card in throws], estimates.by_rival[obs.next_seat]
    is_down = bool(obs.view["seats"][obs.next_seat]["groups"])
    alike, further = SAME_NUMBER[at], 0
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
        "feeds the card to go out": next_seat.goes_out_with[at],
        "throws what the next seat will take": next_seat.will_take[at],
        "throws one of a number held twice": (alike @ counts(obs.cards) > 1).astype(float),
        "throws a number that it picked up": np.minimum(alike @ estimates.taken, 1),
        "throws a number that is plentiful": alike @ estimates.copies / 4,
        "throws a number that rivals hold": alike @ estimates.held / len(estimates.by_rival),
        "throws a high number": SIDE[at],
        "throws an outer number": abs(SIDE[at]),
    }


def skip_target_features(obs: Observation, estimates: Estimates, targets: list[int]) -> Features:
    seats = [obs.view["seats"][at] for at in targets]
    by_rival = [estimates.by_rival[at] for at in targets]
    denying = dict(zip(obs.rivals, hand_value(obs).denying, strict=True))
    is_down = np.array([bool(seat["groups"]) for seat in seats], float)
    threat = np.array([denying[at] for at in targets])
    is_near = np.array([each.is_near for each in by_rival]) * (1 - is_down)
    goes_out = np.array([each.goes_out for each in by_rival])
    return {
        "may go out": goes_out,
        "is down": is_down,
        "is near to laying": is_near,
        "is a threat": threat,
        "is a threat that is not down": threat * (1 - is_down),
        "is a threat that is near to laying": threat * is_near,
        "plays next": np.array([at == obs.next_seat for at in targets], float),
        "plays just before": np.array([at == obs.rivals[-1] for at in targets], float),
        "may go out soon": np.array([each.goes_out_soon for each in by_rival]),
        "is most of the danger": goes_out / (estimates.danger + 0.05),
        "holds its phase": np.array([each.is_ready for each in by_rival]) * (1 - is_down),
        "is a threat that is far from laying": threat * [each.is_far for each in by_rival],
        "is down with few cards": is_down / [max(seat["cards"], 1) for seat in seats],
    }
