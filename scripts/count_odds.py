"""Count the deals that hold each standard phase, and write the figures for the strategy page.

    python scripts/count_odds.py

The counts are exact. They do not use the phase finder, so the tests can check it against them.
"""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, product
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tensteps.web.pages
from tensteps.game.cards import COLOURS, DECK, NUMBERS, SKIP, WILD
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.lists import STANDARD

FILE = Path(tensteps.web.pages.__file__).with_name("odds.json")
WILDS, SKIPS = DECK.count(WILD), DECK.count(SKIP)

Counts = NDArray[np.int8]


@cache
def shapes(faces: int) -> tuple[Counts, NDArray[np.int64]]:
    """Every way in which a hand's number cards can fall among the faces: the numbers, or colours.

    `held[face][shape]` is how many cards of that face a shape has, and `ways[shape]` is how many
    choices of cards from the deck have that shape.
    """
    copies = (len(DECK) - WILDS - SKIPS) // faces
    held, ways = np.zeros((0, 1), np.int8), np.ones(1, np.int64)
    for _ in range(faces):
        room = HAND_SIZE - held.sum(axis=0)
        longer, more_ways = [], []
        for count in range(min(copies, HAND_SIZE) + 1):
            fits = room >= count
            longer.append(np.vstack([held[:, fits], np.full(fits.sum(), count, np.int8)]))
            more_ways.append(ways[fits] * comb(copies, count))
        held, ways = np.hstack(longer), np.concatenate(more_ways)
    return np.ascontiguousarray(held), ways


def groups_of(kind: str, size: int, faces: int) -> list[list[int]]:
    """The faces that a group could be made of, for each number, colour or start of a run."""
    if kind == "run":
        return [list(range(low, low + size)) for low in range(faces - size + 1)]
    return [[face] * size for face in range(faces)]


def lacking(held: Counts, wanted: Iterable[int]) -> Counts:
    """For each shape, how many of the wanted cards it does not have."""
    total: Counts = np.zeros_like(held[0])
    for face, count in Counter(wanted).items():
        total += (held[face] < count) * (count - held[face])
    return total


def hands_holding(phase: str) -> int:
    needs = [(kind, int(size)) for kind, size in map(str.split, phase.split("+"))]
    kinds = {kind for kind, _ in needs}
    if not (kinds == {"colour"} or kinds <= {"set", "run"}):
        raise ValueError(f"{phase}: only sets and runs, or only colours, can be counted")
    faces = len(COLOURS) if kinds == {"colour"} else len(NUMBERS)
    held, ways = shapes(faces)

    wilds_needed = np.full_like(held[0], WILDS + 1)
    for groups in product(*(groups_of(kind, size, faces) for kind, size in needs)):
        # No group may be all wilds, so each needs a number card of its own.
        one_each = product(*map(set, groups))
        is_allowed = np.any([lacking(held, cards) == 0 for cards in one_each], axis=0)
        np.minimum(wilds_needed, lacking(held, chain(*groups)), out=wilds_needed, where=is_allowed)

    room, total = HAND_SIZE - held.sum(axis=0), 0
    for wilds, skips in product(range(WILDS + 1), range(SKIPS + 1)):
        holds = (room == wilds + skips) & (wilds_needed <= wilds)
        total += int(ways[holds].sum()) * comb(WILDS, wilds) * comb(SKIPS, skips)
    return total


def odds_file() -> str:
    holding = {phase: hands_holding(phase) for phase in STANDARD}
    return json.dumps({"hands": comb(len(DECK), HAND_SIZE), "holding": holding}, indent=1) + "\n"


if __name__ == "__main__":
    FILE.write_text(odds_file(), "utf-8")
