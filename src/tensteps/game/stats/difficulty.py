"""How hard a phase is, as the turns that it takes a normal AI player at a table of four.

The phases of the named lists are measured, which puts them in order. The formulas, fitted
to random phases, estimate any phase at all. Every figure here is printed by bench/difficulty.py.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, log
from typing import Final

from tensteps.game.phases import MOST_CARDS, Phase, read_phase

SEATS: Final = 4

# Turns to lay each phase of the named lists, easiest first.
MEASURED: Final = {
    "colour 3 + colour 3": 1.02,
    "set 2 + set 2": 1.03,
    "parity 6": 1.04,
    "set 2 + run 3": 1.07,
    "set 2 + colour 4": 1.1,
    "set 2 + set 2 + set 2": 1.31,
    "set 3 + parity 4": 1.33,
    "run 4": 1.36,
    "parity 7": 1.46,
    "run 3 + run 3": 1.58,
    "set 3 + run 3": 1.67,
    "colour 5": 1.68,
    "run 3 + parity 6": 1.77,
    "colour-parity 4 + parity 4": 1.86,
    "set 2 + run 5": 1.88,
    "run 4 + run 3": 1.89,
    "run 5": 1.97,
    "set 3 + colour 4": 2.03,
    "colour 4 + colour 4": 2.04,
    "set 3 + run 4": 2.35,
    "set 2 + set 2 + set 2 + set 2": 2.37,
    "colour-run 3 + colour 4": 2.41,
    "parity 8": 2.77,
    "run 5 + run 3": 2.93,
    "run 6": 2.95,
    "colour 6": 3.44,
    "colour-parity 4 + colour-parity 3": 3.48,
    "run 4 + run 4": 3.54,
    "set 3 + run 5": 3.58,
    "set 3 + set 3": 3.66,
    "set 3 + colour 5": 3.85,
    "run 7": 4.08,
    "colour 6 + colour 3": 4.19,
    "set 4 + parity 5": 4.52,
    "set 2 + run 7": 4.65,
    "run 5 + run 4": 4.95,
    "parity 9": 5.28,
    "colour-run 4 + colour 4": 5.41,
    "run 8": 5.59,
    "set 3 + run 6": 5.82,
    "set 4 + run 4": 6.3,
    "colour 7": 6.31,
    "colour-run 4 + set 3": 6.38,
    "set 4 + set 3": 6.62,
    "set 4 + parity 6": 7.22,
    "run 9": 7.69,
    "run 6 + run 4": 7.95,
    "colour 6 + colour 4": 8.2,
    "set 4 + colour 5": 8.54,
    "set 4 + run 5": 8.77,
    "set 5 + set 2": 8.96,
    "run 5 + run 5": 9.43,
    "set 3 + set 3 + set 3": 9.5,
    "colour 8": 10.32,
    "colour-run 5 + set 3": 10.86,
    "parity 10": 10.92,
    "set 5 + set 3": 11.98,
    "set 4 + set 4": 12.52,
    "run 10": 13.19,
    "colour-run 4 + colour-run 4": 13.47,
    "set 4 + run 6": 13.99,
    "set 5 + colour-run 3": 14.07,
    "colour 9": 15.81,
    "set 6 + set 2": 18.09,
    "set 5 + set 4": 20.1,
    "set 5 + run 5": 20.18,
    "set 5 + set 5": 39.33,
}

# For each kind, what a group adds: a constant, and so much for its size and for its size squared.
_GROUP_WEIGHTS: Final = {
    "set": (-0.7836, 0.2446, 0.0903),
    "run": (-0.3706, 0.1417, 0.0205),
    "colour": (-0.2011, -0.1062, 0.0655),
    "colour-run": (-1.2465, 0.7041, 0.0067),
    "parity": (0.1447, -0.248, 0.0469),
    "colour-parity": (-0.6738, 0.1616, 0.0765),
}
_PHASE_WEIGHTS: Final = (0.0438, 0.1545, 0.4854)
_HAND_WEIGHTS: Final = (-1.3011, 1.1548, -0.0444, 1.3603, -0.1055, -0.3889, -0.1312)

# About how many different numbers, in all four colours, a laid group takes.
_BREADTH: Final = {
    "set": 1,
    "run": 2,
    "colour": 3,
    "colour-run": 0.5,
    "parity": 6,
    "colour-parity": 1.5,
}


@lru_cache(maxsize=4096)
def turns_to_lay(text: str) -> float:
    """A seat's turns for each time that it lays this phase: 1 if every deal holds it."""
    phase = read_phase(text)
    effort = weighed(_PHASE_WEIGHTS, phase_terms(phase))
    for kind, size in phase:
        effort += weighed(_GROUP_WEIGHTS[kind.name], group_terms(size))
    return 1 + max(effort, 0) ** 2


@lru_cache(maxsize=4096)
def turns_in_hand(text: str) -> float:
    """Each seat's turns in a hand in which all are on this phase."""
    return exp(weighed(_HAND_WEIGHTS, hand_terms(read_phase(text), turns_to_lay(text))))


def group_terms(size: int) -> tuple[float, ...]:
    return 1, size, size**2


def phase_terms(phase: Phase) -> tuple[float, ...]:
    """With one card to spare or none, there is no room to collect for two plans at once."""
    spare = _spare_cards(phase)
    return 1, spare == 1, spare == 0


def hand_terms(phase: Phase, to_lay: float) -> tuple[float, ...]:
    """An easy phase can make a long hand: `set 3` leaves seven cards, and few of them fit it."""
    wait, left = log(to_lay), log(1 + _spare_cards(phase))
    breadth = log(sum(_BREADTH[need.kind.name] for need in phase))
    return 1, wait, wait**2, left, breadth, left * breadth, left * wait


def weighed(weights: Iterable[float], terms: Iterable[float]) -> float:
    return sum(weight * term for weight, term in zip(weights, terms, strict=True))


def _spare_cards(phase: Phase) -> int:
    return MOST_CARDS - sum(need.size for need in phase)
