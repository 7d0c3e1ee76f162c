"""The hands that the expert trains on: by which rules, against whom, and the samples they give."""

from random import Random
from typing import NamedTuple

import numpy as np

from bench.bots.simulator import PackedModel, ffi, lib, new_table, take_seat
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.hand_value import hand_value_for
from tensteps.game.lists import STANDARD
from tensteps.game.rules import Rules, read_rules

TEMPERATURE = 0.03  # An option worth this many phases less is tried 1/e as often.
SAMPLE_SHARE = (
    0.15  # The share of turns in which a rival's hand is sampled, to train the rival network.
)

OTHER_PHASES = ["set 3", "set 6", "run 5", "run 10", "colour 6", "colour 9", "parity 8", "parity 9"]
OTHER_PHASES += ["colour-parity 4", "colour-parity 6", "run 4 + run 4", "colour 4 + colour 4"]
OTHER_PHASES += ["set 2 + run 3", "set 3 + run 6", "set 5 + set 5", "set 2 + run 7"]
RULES = {
    Rules(): 84,
    read_rules({"preset": "family"}): 4,
    read_rules({"preset": "face-value"}): 4,
    Rules(hit_from=5): 2,
    Rules(phases=(*OTHER_PHASES[0::2], *STANDARD[:2])): 3,
    Rules(phases=(*OTHER_PHASES[1::2], *STANDARD[:2])): 3,
}
SEATS = {2: 53, 3: 5, 4: 40, 6: 2}
# The learner meets itself, an earlier self, a self that always lays at once, and simple players.
RIVALS = {
    lib.EXPLORING: 35,
    lib.BEST: 10,
    lib.HASTY: 20,
    lib.SIMPLE: 17,
    lib.SIMPLE_KEEPER: 12,
    lib.SIMPLE_CARELESS: 6,
}


class Samples(NamedTuple):
    """Rows with the fields that simulator.h gives them."""

    decisions: Array
    rival_samples: Array


def self_play(learner: PackedModel, earlier: PackedModel, hands: int, seed: str) -> Samples:
    random = Random(seed)
    decisions, rival_samples = _rows("Decision", 30 * hands), _rows("RivalSample", 60 * hands)
    buffers = (
        ffi.from_buffer("Decision[]", decisions),
        ffi.from_buffer("RivalSample[]", rival_samples),
    )
    samples = ffi.new(
        "Samples *", (TEMPERATURE, SAMPLE_SHARE, 0, len(decisions), 0, len(rival_samples), *buffers)
    )
    for _ in range(hands):
        rules, seats, rival = (
            _weighted_choice(shares, random) for shares in (RULES, SEATS, RIVALS)
        )
        table = new_table(rules, seats, random.getrandbits(64) | 1)
        done, scores = _game_so_far(seats, random)
        for at in range(seats):
            left = tuple(len(rules.phases) - each for each in done[at:] + done[:at])
            value = hand_value_for(
                left, (*scores[at:], *scores[:at]), rules.winner == "lowest-score"
            )
            style = rival if at else lib.EXPLORING
            model = earlier if style == lib.BEST else learner
            take_seat(table.seat[at], rules, done[at], value, model, style)
        lib.play_hand(table, samples)
    return Samples(decisions[: samples.decisions], rival_samples[: samples.rival_samples])


def _rows(struct: str, count: int) -> Array:
    fields = ffi.typeof(struct).fields
    return np.empty(
        count, [(name, "f4", getattr(each.type, "length", ())) for name, each in fields]
    )


def _weighted_choice(shares: dict, random: Random):
    return random.choices(list(shares), list(shares.values()))[0]


def _game_so_far(seats: int, random: Random) -> tuple[list[int], list[int]]:
    """Each seat's phases done and score, after some hands."""
    hands = random.randint(0, 12)
    done = [min(sum(random.random() < 0.78 for _ in range(hands)), 9) for _ in range(seats)]
    return done, [random.randint(3 * laid, 12 * laid) + 70 * (hands - laid) for laid in done]
