"""How the hand stands, in numbers near 0. They decide how much each trait of an option counts."""

from tensteps.bots.expert.estimates import Reading, shape_of
from tensteps.bots.expert.hand_value import POINTS_A_HAND, stakes_of
from tensteps.bots.observation import Sight
from tensteps.game.cards import SKIP, WILD


def situation(
    sight: Sight, reading: Reading, short: float, stuck: float, rate: float
) -> list[float]:
    """This seat lacks `short` cards, cannot place `stuck`, and is helped at `rate` a turn."""
    seats, guesses, stakes = sight.view["seats"], reading.guesses, stakes_of(sight)
    follower, shape = seats[sight.follower], shape_of(sight.phase)
    # Only a rival that is not yet down can still be denied its phase.
    open_stakes = {
        rival: stake * (not seats[rival]["groups"])
        for rival, stake in zip(sight.rivals, stakes.denying, strict=True)
    }
    downs = sum(bool(seats[rival]["groups"]) for rival in guesses)
    race = [
        stakes.laying * (not sight.is_down) - 0.7,
        denying := sum(open_stakes.values()) - 0.6,
        denying_follower := open_stakes[sight.follower] - 0.5,
        downs > 0,
        danger := 3 * min(sum(guess.goes_out for guess in guesses.values()), 0.6) - 0.4,
        min(short, 5) / 2 - 0.7,
        min(stuck, 4) / 2 - 1,
    ]
    is_crowd = len(guesses) > 1
    return [
        1,
        *shape,
        *shape_of(sight.phase_of(sight.follower)),
        *race,
        *(each * is_crowd for each in race),
        is_crowd,
        (len(guesses) - 1) / 4,
        sight.rules.exact_lay,
        lateness := min(sight.view["turns"] / len(seats) / 5, 3) - 1,
        points := stakes.point * POINTS_A_HAND - 0.3,
        sum(stake * guesses[rival].is_far for rival, stake in open_stakes.items()),
        downs == len(guesses),
        bool(follower["groups"]),
        follower["cards"] == 1,
        2 * guesses[sight.follower].is_near - 1,
        sight.is_down,
        short == 1,
        0.001 < stuck <= 1.2,
        3 * min(rate, 0.9) - 1.2,
        min(sight.cards.count(WILD), 3) / 2 - 0.4,
        SKIP in sight.cards,
        # Pairs that self-play showed to matter together.
        (short == 1) * danger,
        (short == 1) * shape.runs,
        denying_follower * shape.size,
        denying * denying,
        lateness * points,
    ]
