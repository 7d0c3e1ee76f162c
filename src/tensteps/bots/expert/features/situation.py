"""How the hand stands, in numbers near 0. They decide how much each feature of an option counts."""

from tensteps.bots.expert.card_vectors import mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.hand_value import POINTS_A_HAND, hand_value
from tensteps.bots.expert.phase_shape import phase_mix, phase_shape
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
    cards_of_downs = [seats[rival]["cards"] for rival in by_rival if seats[rival]["groups"]]
    downs = len(cards_of_downs)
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
        # The rest of the table, and the rules.
        *phase_mix(obs.phase),
        obs.rules.swap,
        not obs.may_hit_rivals(obs.seat),
        by_rival[obs.next_seat].is_ready * (not next_seat["groups"]),
        sum(worth * by_rival[rival].is_ready for rival, worth in deniable.items()),
        2 * min(sum(each.goes_out_soon for each in by_rival.values()), 1) - 0.6,
        1 / max(min(cards_of_downs), 1) if downs else 0,
        next_seat["cards"] / 10 - 0.8,
        obs.view["deck"] / 50 - 1,
        bool(seats[obs.rivals[-1]]["groups"]),
        downs / len(by_rival),
        3 * float(mask_vector(obs.takes(obs.seat)) @ estimates.drawn),
        sum(map(obs.rules.cost, obs.cards)) / 60 - 1,
        float(estimates.taken.sum()) / 3,
    ]
