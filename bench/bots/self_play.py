"""Practice hands for the expert: which deals, against whom, and what comes of them."""

from random import Random
from typing import NamedTuple

import numpy as np

from bench.bots.simulator import PackedBrain, ffi, new_table, take_seat, yard
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.hand_value import stakes_by
from tensteps.game.rules import STANDARD, Rules, read_rules

WHIM = 0.03  # An option worth this many phases less is tried 1/e as often.
STUDIED = 0.15  # The share of turns in which a rival's hand is shown to the reader.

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
    yard.EXPLORING: 35,
    yard.BEST: 10,
    yard.HASTY: 20,
    yard.SIMPLE: 17,
    yard.SIMPLE_KEEPER: 12,
    yard.SIMPLE_CARELESS: 6,
}


class Lessons(NamedTuple):
    """Rows with the fields that yard.h gives them."""

    decisions: Array
    studies: Array


def practise(learner: PackedBrain, earlier: PackedBrain, hands: int, seed: str) -> Lessons:
    random = Random(seed)
    decisions, studies = _rows("Decision", 30 * hands), _rows("Study", 60 * hands)
    buffers = ffi.from_buffer("Decision[]", decisions), ffi.from_buffer("Study[]", studies)
    notes = ffi.new("Lessons *", (WHIM, STUDIED, 0, len(decisions), 0, len(studies), *buffers))
    for _ in range(hands):
        rules, seats, rival = (_by_lot(shares, random) for shares in (RULES, SEATS, RIVALS))
        table = new_table(rules, seats, random.getrandbits(64) | 1)
        done, scores = _game_so_far(seats, random)
        for at in range(seats):
            left = tuple(len(rules.phases) - each for each in done[at:] + done[:at])
            stakes = stakes_by(left, (*scores[at:], *scores[:at]), rules.winner == "lowest-score")
            style = rival if at else yard.EXPLORING
            brain = earlier if style == yard.BEST else learner
            take_seat(table.seat[at], rules, done[at], stakes, brain, style)
        yard.practise(table, notes)
    return Lessons(decisions[: notes.decisions], studies[: notes.studies])


def _rows(struct: str, count: int) -> Array:
    fields = ffi.typeof(struct).fields
    return np.empty(
        count, [(name, "f4", getattr(each.type, "length", ())) for name, each in fields]
    )


def _by_lot(shares: dict, random: Random):
    return random.choices(list(shares), list(shares.values()))[0]


def _game_so_far(seats: int, random: Random) -> tuple[list[int], list[int]]:
    """Each seat's phases done and score, after some hands."""
    hands = random.randint(0, 12)
    done = [min(sum(random.random() < 0.78 for _ in range(hands)), 9) for _ in range(seats)]
    return done, [random.randint(3 * laid, 12 * laid) + 70 * (hands - laid) for laid in done]
