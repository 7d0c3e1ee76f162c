"""The hands that the expert trains on: by which rules, against whom, and the samples they give."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from bench.bots.simulator import PackedModel, ffi, lib, new_table, take_seat
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.hand_value import hand_value_for
from tensteps.game.lists import LISTS
from tensteps.game.rules import Rules, read_rules

TEMPERATURE = 0.02  # An option worth this many phases less is tried 1/e as often.

OTHER_PHASES = ["set 3", "set 6", "run 5", "colour-parity 4", "colour-parity 6", "colour-run 5"]
OTHER_PHASES += ["run 3 + run 3 + run 3", "set 2 + set 3 + run 4", "colour-run 4", "colour-run 6"]
PHASES = {
    LISTS["standard"]: 76,
    LISTS["masters"]: 4,
    LISTS["twenty"]: 4,
    **{LISTS[name]: 2.5 for name in ("gentle", "odds-and-evens", "colours", "runs")},
    LISTS["very-hard"]: 3,
    tuple(OTHER_PHASES): 3,
}
OPTIONS = {
    Rules(): 71,
    read_rules({"preset": "family"}): 4,
    read_rules({"preset": "face-value"}): 3,
    Rules(hit_from=99): 6,  # Only here does a seat that is down hold cards that fit the table.
    Rules(swap=True): 6,
    Rules(swap=True, hit="next-turn"): 2,
    Rules(advance="always"): 4,
    Rules(hands=5): 4,
}
SEATS = {2: 43, 3: 4, 4: 48, 5: 1, 6: 2, 7: 1, 8: 1}


class Player(NamedTuple):
    style: int
    model: PackedModel


class Samples(NamedTuple):
    """Rows with the fields that simulator.h gives them."""

    decisions: Array
    options: Array
    rival_samples: Array


def training_tables(learner: PackedModel, first: PackedModel, count: int, seed: int):
    """The learner meets itself, the first expert, a self that lays at once, and simple players."""
    players = [Player(lib.EXPLORING, learner), Player(lib.BEST, first), Player(lib.HASTY, learner)]
    players += [Player(s, learner) for s in (lib.SIMPLE, lib.SIMPLE_KEEPER, lib.SIMPLE_CARELESS)]

    def seated(random: Random) -> tuple[Rules, list[Player]]:
        phases, options, seats = (_weighted(each, random) for each in (PHASES, OPTIONS, SEATS))
        # A larger table has more ordinary players, who lay as soon as they can.
        shares = [20, 56, 6, 9, 5, 4] if seats == 2 else [4, 6, 6, 50, 23, 11]
        rivals = random.choices(players, shares, k=seats - 1)
        if random.random() < 0.8:
            rivals = rivals[:1] * len(rivals)
        return msgspec.structs.replace(options, phases=phases), [players[0], *rivals]

    return tables(seated, count, seed)


def tables(seated: Callable[[Random], tuple[Rules, list[Player]]], count: int, seed: int):
    """Each is at some point in a game, and ready for a deal."""
    random, made = Random(seed), ffi.new("Table[]", count)
    for number in range(count):
        rules, players = seated(random)
        made[number] = new_table(rules, len(players))[0]
        hands, done, scores = _game_so_far(rules, len(players), random)
        hands_left = rules.hands and rules.hands - hands
        for at, (style, model) in enumerate(players):
            left = tuple(len(rules.phases) - each for each in done[at:] + done[:at])
            points = (*scores[at:], *scores[:at])
            value = hand_value_for(left, points, rules.ranks_by_points, hands_left)
            take_seat(made[number].seat[at], rules, done[at], value, model, style)
            made[number].seat[at].score = scores[at]
    return made


class Recorder:
    """Has room for the samples of so many hands. Each `play` overwrites those of the last."""

    def __init__(self, hands: int) -> None:
        structs = {"Decision": 40 * hands, "Option": 150 * hands, "RivalSample": 100 * hands}
        self.hands, self.rows = hands, [_rows(*each) for each in structs.items()]
        self.buffers = [
            ffi.from_buffer(f"{struct}[]", rows)
            for struct, rows in zip(structs, self.rows, strict=True)
        ]

    def play(self, first_table, seed: int, sample_share: float) -> Samples:
        """`sample_share` is the share of turns in which a rival's hand is sampled."""
        taken = ffi.new(
            "Samples *", (TEMPERATURE, sample_share, *map(len, self.rows), *self.buffers)
        )
        lib.play_hands(first_table, self.hands, seed, taken, ffi.new("float[]", self.hands))
        counts = taken.decisions, taken.options, taken.rival_samples
        return Samples(*(rows[:count] for rows, count in zip(self.rows, counts, strict=True)))


def _rows(struct: str, count: int) -> Array:
    fields = ffi.typeof(struct).fields
    return np.empty(
        count, [(name, "f4", getattr(each.type, "length", ())) for name, each in fields]
    )


def _weighted(shares: dict, random: Random):
    return random.choices(list(shares), list(shares.values()))[0]


def _game_so_far(rules: Rules, seats: int, random: Random) -> tuple[int, list[int], list[int]]:
    """The hands played, and each seat's phases done and score.

    Close games come up more often than in play, since that is where a hand decides who wins.
    """
    last, moves_on = len(rules.phases) - 1, rules.advance == "always"
    hands = random.randrange(rules.hands or round((last + 1) * (1 if moves_on else 1.4)))
    while True:
        laid = [min(sum(random.random() < 0.78 for _ in range(hands)), last) for _ in range(seats)]
        if random.random() < 0.7 ** abs(laid[0] - max(laid[1:])):
            break
    scores = [random.randint(3 * each, 12 * each) + 70 * (hands - each) for each in laid]
    return hands, [hands] * seats if moves_on else laid, scores
