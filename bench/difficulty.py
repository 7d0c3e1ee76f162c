"""How hard phases are in play: the figures in game/stats/difficulty.py.

Usage: python -m bench.difficulty listed|fit
"""

import sys
from collections.abc import Sequence
from math import inf, log, sqrt
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

from bench.played_hands import Hand, hands_of, normal_players
from tensteps.game.kinds import KINDS
from tensteps.game.lists import LISTS
from tensteps.game.phases import MOST_CARDS, Need, read_phase, write_phase
from tensteps.game.stats import difficulty
from tensteps.game.stats.difficulty import SEATS

LISTED = sorted({phase for phases in LISTS.values() for phase in phases})


class Measure(NamedTuple):
    turns_to_lay: float
    turns_in_hand: float


def measure(phase: str, hands: int, most_turns: float = inf) -> Measure:
    """Over single hands, with every seat on this phase."""
    played: list[Hand] = []
    while len(played) < hands and sum(hand.turns for hand in played) < most_turns:
        rules = {"phases": [phase], "hands": 1}
        played += hands_of(rules, normal_players(SEATS), len(played))
    # Turns spent by seats that never laid count too, or a hard phase would look as quick as its
    # luckiest player.
    spent, lays = sum(hand.turns_not_down for hand in played), sum(hand.lays for hand in played)
    return Measure(spent / max(lays, 1), mean(hand.turns for hand in played) / SEATS)


def unlisted_phases(count: int = 300) -> list[str]:
    """Random phases that are in no named list, most of them of one to three groups."""
    random, found = Random(0), dict[str, None]()
    listed = [sorted(map(str, read_phase(phase))) for phase in LISTED]
    while len(found) < count:
        [groups] = random.choices([1, 2, 3, 4, 5], [4, 24, 24, 12, 1])
        largest = MOST_CARDS - 2 * (groups - 1)
        kinds = random.choices(list(KINDS.values()), [3, 3, 2, 1, 1, 1], k=groups)
        phase = tuple(sorted((Need(kind, random.randint(2, largest)) for kind in kinds), key=str))
        if sum(need.size for need in phase) <= MOST_CARDS and list(map(str, phase)) not in listed:
            found[write_phase(phase)] = None
    return list(found)


def least_squares(rows: Sequence[Sequence[float]], wanted: Sequence[float]) -> tuple[float, ...]:
    weights = np.linalg.lstsq(np.array(rows, float), np.array(wanted), rcond=None)[0]
    return tuple(round(float(weight), 4) for weight in weights)


def say_errors(pairs: Sequence[tuple[float, float]]) -> str:
    """Each pair is an estimate, and what was measured."""
    errors = [abs(estimate / measured - 1) for estimate, measured in pairs]
    median, most, worst = np.percentile(errors, [50, 90, 100])
    return f"half within {median:.0%}, nine in ten within {most:.0%}, all within {worst:.0%}"


def listed() -> None:
    """`MEASURED`, the order of the lists, and how near the formulas come to phases new to them."""
    found = {phase: measure(phase, hands=400) for phase in LISTED}
    print(
        {
            phase: round(found[phase].turns_to_lay, 2)
            for phase in sorted(found, key=found.__getitem__)
        }
    )
    for name, phases in LISTS.items():
        print(f"{name:15}{mean(found[phase].turns_to_lay for phase in phases):5.1f}")
    to_lay = [(difficulty.turns_to_lay(phase), found[phase].turns_to_lay) for phase in found]
    in_hand = [(difficulty.turns_in_hand(phase), found[phase].turns_in_hand) for phase in found]
    print(f"Turns to lay: {say_errors(to_lay)}. Turns in a hand: {say_errors(in_hand)}.")


def fit() -> None:
    """The weights of the two formulas."""
    found = {read_phase(text): measure(text, 40, most_turns=1200) for text in unlisted_phases()}
    rows = []
    for phase in found:
        groups = np.zeros((len(KINDS), 3))
        for kind, size in phase:
            groups[list(KINDS).index(kind.name)] += difficulty.group_terms(size)
        rows.append([*groups.flat, *difficulty.phase_terms(phase)])
    weights = least_squares(rows, [sqrt(each.turns_to_lay - 1) for each in found.values()])
    print({kind: weights[3 * at : 3 * at + 3] for at, kind in enumerate(KINDS)})
    print(weights[-3:])
    to_lay = (1 + max(difficulty.weighed(weights, row), 0) ** 2 for row in rows)
    terms = list(map(difficulty.hand_terms, found, to_lay))
    print(least_squares(terms, [log(each.turns_in_hand) for each in found.values()]))


if __name__ == "__main__":
    reports = {"listed": listed, "fit": fit}
    if len(sys.argv) != 2 or sys.argv[1] not in reports:
        sys.exit(__doc__)
    reports[sys.argv[1]]()
