"""How the hand stands, in numbers near 0. They decide how much each feature of an option counts."""

from tensteps.bots.expert.estimates import Estimates, phase_shape
from tensteps.bots.expert.hand_value import POINTS_A_HAND, hand_value
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, WILD


def situation(
    obs: Observation, estimates: Estimates, short: float, stuck: float, rate: float
) -> list[float]:
    """This seat lacks `short` cards, cannot place `stuck`, and is helped at `rate` a turn."""
    seats, by_rival, value = obs.view["seats"], estimates.by_rival, hand_value(obs)
    next_seat, shape = seats[obs.next_seat], phase_shape(obs.phase)
    # Only a rival that is not yet down can still be denied its phase.
    deniable = {
        rival: worth * (not seats[rival]["groups"])
        for rival, worth in zip(obs.rivals, value.denying, strict=True)
    }
    downs = sum(bool(seats[rival]["groups"]) for rival in by_rival)
    race = [
        value.laying * (not obs.is_down) - 0.7,
        denying := sum(deniable.values()) - 0.6,
        denying_next := deniable[obs.next_seat] - 0.5,
        downs > 0,
        danger := 3 * min(estimates.danger, 0.6) - 0.4,
        min(short, 5) / 2 - 0.7,
        min(stuck, 4) / 2 - 1,
    ]
    is_crowd = len(by_rival) > 1
    return [
        1,
        *shape,
        *phase_shape(obs.phase_of(obs.next_seat)),
        *race,
        *(each * is_crowd for each in race),
        is_crowd,
        (len(by_rival) - 1) / 4,
        obs.rules.exact_lay,
        lateness := min(obs.view["turns"] / len(seats) / 5, 3) - 1,
        points := value.point * POINTS_A_HAND - 0.3,
        sum(worth * by_rival[rival].is_far for rival, worth in deniable.items()),
        downs == len(by_rival),
        bool(next_seat["groups"]),
        next_seat["cards"] == 1,
        2 * by_rival[obs.next_seat].is_near - 1,
        obs.is_down,
        short == 1,
        0.001 < stuck <= 1.2,
        3 * min(rate, 0.9) - 1.2,
        min(obs.cards.count(WILD), 3) / 2 - 0.4,
        SKIP in obs.cards,
        # Pairs that self-play showed to matter together.
        (short == 1) * danger,
        (short == 1) * shape.runs,
        denying_next * shape.size,
        denying * denying,
        lateness * points,
    ]
