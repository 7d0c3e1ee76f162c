"""How many turns a game takes: the figures in game/stats/lengths.py, and how far out they are.

Usage: python -m bench.lengths standard|fit|swaps|options|check|breaks
"""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from math import log, sqrt
from random import Random
from statistics import geometric_mean, mean
from typing import NamedTuple

import numpy as np

from bench.difficulty import say_errors, unlisted_phases
from bench.played_hands import Hand, hands_of, normal_players
from tensteps.bots.levels import LEVELS
from tensteps.game.lists import LISTS, STANDARD
from tensteps.game.rules import PLAYERS, read_rules
from tensteps.game.stats import difficulty, lengths
from tensteps.game.stats.expected_turns import Weights, turns_by_hand

Games = list[list[Hand]]
Table = tuple[Sequence[str], int]  # Its phases and its seats.
ALL_MOVE_ON = {"advance": "always"}
NAMED_TABLES = [(phases, seats) for phases in LISTS.values() for seats in PLAYERS]


class Case(NamedTuple):
    """Some rules, and each seat's mean turns in so many games by them."""

    title: str
    rules: dict[str, object]
    seats: int
    turns: float
    games: int


def play(rules: Mapping[str, object], seats: int, games: int, first_seed: int = 0) -> Games:
    seeds = range(first_seed, first_seed + games)
    return [list(hands_of(rules, normal_players(seats), seed)) for seed in seeds]


def turns_each(games: Games, seats: int) -> float:
    return mean(sum(hand.turns for hand in game) for game in games) / seats


def until(games: Games, done: int) -> Games:
    """As if each had ended when someone had done so many phases."""
    return [game[: 1 + [hand.most_done for hand in game].index(done)] for game in games]


def random_tables(pool: Sequence[str], count: int) -> Iterator[Table]:
    """Lists of 3 to 10 of these phases. Half of them rise, and half are in any order."""
    random = Random(0)
    phases = [phase for phase in pool if difficulty.turns_to_lay(phase) < 20]
    for at in range(count):
        drawn = random.sample(phases, random.randint(3, 10))
        yield (
            sorted(drawn, key=difficulty.turns_to_lay) if at % 2 else drawn,
            PLAYERS[at % len(PLAYERS)],
        )


def cases(tables: Iterable[Table], games: int, first_seed: int = 0) -> Iterator[Case]:
    for phases, seats in tables:
        usual = play({"phases": phases}, seats, games, first_seed)
        moving_on = play({"phases": phases, **ALL_MOVE_ON}, seats, games // 2, first_seed)
        for title, rules, played in (
            ("whole", {}, usual),
            ("three phases", {"phases": phases[:3]}, until(usual, done=3)),
            ("five hands", {"hands": 5}, [game[:5] for game in usual]),
            ("two hands", {"hands": 2}, [game[:2] for game in usual]),
            ("all move on", ALL_MOVE_ON, moving_on),
        ):
            yield Case(title, {"phases": phases, **rules}, seats, turns_each(played, seats), games)


def standard() -> None:
    """Each seat's turns in a game of the first 1 to 10 standard phases."""
    for seats in PLAYERS:
        games = play({"phases": STANDARD}, seats, games=100)
        totals = (round(turns_each(until(games, done), seats)) for done in range(1, 11))
        print(f"{seats}: {tuple(totals)},", flush=True)


def fit() -> None:
    """The weights in game/stats/expected_turns.py, by Gauss-Newton on the errors' logarithms."""
    found = [*cases(random_tables(unlisted_phases(), 140), games=6), *cases(NAMED_TABLES, games=12)]

    def as_weights(flat: Iterable[float]) -> Weights:
        w = [float(weight) for weight in flat]
        return Weights(w[0], tuple(w[1:5]), w[5], tuple(w[6:]))

    def error(case: Case, weights: Weights) -> float:
        rules = read_rules(case.rules)
        hands = turns_by_hand(rules.phases, case.seats, rules.advance == "always", weights)
        return sqrt(case.games) * log(sum(islice(hands, rules.hands)) / case.turns)

    def errors(flat: Iterable[float]) -> np.ndarray:
        weights = as_weights(flat)
        return np.array([error(case, weights) for case in found])

    flat, nudge = np.array([1, 0, -1, 0, 0, 1, 1, -1.5, 0, 0]), 1e-4
    for _ in range(8):
        now = errors(flat)
        slopes = [(errors(flat + nudge * axis) - now) / nudge for axis in np.eye(len(flat))]
        flat -= 0.8 * np.linalg.lstsq(np.transpose(slopes), now, rcond=None)[0]
    print(as_weights(flat.round(3)))


def swaps() -> None:
    """The share of its turns that a game of a named list takes once wilds can be swapped."""
    pairs = [
        (
            lengths.turns_each(read_rules({"phases": phases}), seats),
            turns_each(play({"phases": phases, "swap": True}, seats, games=6), seats),
        )
        for phases, seats in NAMED_TABLES
    ]
    share = geometric_mean(measured / estimate for estimate, measured in pairs)
    print(f"{share:.2f}: {say_errors([(share * usual, measured) for usual, measured in pairs])}")


def options() -> None:
    """What the estimate ignores: a standard game for four under each option, against the usual."""
    usual = turns_each(play({"phases": STANDARD}, 4, games=40), 4)
    for option in (
        {"places": 3},
        {"order": "free"},
        {"hit": "next-turn"},
        {"hit_from": 5},
        {"hit_from": 99},
        {"finish": "go-out"},
        {"skip": "next"},
        {"head_start": [5]},
    ):
        found = turns_each(play({"phases": STANDARD, **option}, 4, games=40), 4)
        print(f"{option}: {found / usual:.2f}", flush=True)


def check() -> None:
    """The error on fresh deals of the named lists, and on lists of phases new to the model."""
    new_phases = unlisted_phases(450)[len(unlisted_phases()) :]
    for name, tables in (("named", NAMED_TABLES), ("new", random_tables(new_phases, 56))):
        pairs: dict[str, list[tuple[float, float]]] = {}
        for case in cases(tables, games=10, first_seed=1000):
            estimate = lengths.turns_each(read_rules(case.rules), case.seats)
            pairs.setdefault(case.title, []).append((estimate, case.turns))
        for title, found in pairs.items():
            print(f"{name} lists, {title}: {say_errors(found)}", flush=True)


def breaks() -> None:
    """The minutes of each game alone that is offered, for a person who plays as `normal` does."""
    for level in LEVELS:
        for ai in (seats - 1 for seats in PLAYERS):
            cells = []
            for minutes in lengths.BREAKS:
                rules = {"phases": STANDARD[: lengths.phases_for(minutes, ai)]}
                games = [list(hands_of(rules, ["normal", *[level] * ai], s)) for s in range(20)]
                cells.append(
                    f"{turns_each(games, 1 + ai) * lengths.round_seconds(1, ai) / 60:5.1f}"
                )
            print(f"{ai} {level:7}", *cells, flush=True)


if __name__ == "__main__":
    reports = {report.__name__: report for report in (standard, fit, swaps, options, check, breaks)}
    if len(sys.argv) != 2 or sys.argv[1] not in reports:
        sys.exit(__doc__)
    reports[sys.argv[1]]()
