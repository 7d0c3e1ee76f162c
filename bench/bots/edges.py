"""Measure in the simulator what a model gains over release 0.1.0's, in phases a hand.

    python -m bench.bots.edges [--weights FILE]

Both play the same deals against the same rivals, so most of the luck cancels. This tells a small
gain in seconds, where the arena would need thousands of games.
"""

from pathlib import Path

import numpy as np
import typer

from bench.bots.first_expert import first_model
from bench.bots.self_play import Player, tables
from bench.bots.simulator import PackedModel, ffi, lib
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import WEIGHTS, Model, load
from tensteps.game.rules import Rules, read_rules

TABLES = 2000


def _ten_of(*phases: str) -> Rules:
    return Rules(phases=(phases * 10)[:10])


# Each has its rules, its seats, and how the rivals play.
TRIALS = {
    "standard": (Rules(), 2, lib.BEST),
    "standard, four seats": (Rules(), 4, lib.BEST),
    "standard, three simple rivals": (Rules(), 4, lib.SIMPLE),
    "standard, seven simple rivals": (Rules(), 8, lib.SIMPLE),
    "three groups": (
        _ten_of("set 2 + set 2 + set 2", "set 3 + set 3 + set 3", "set 2 + set 3 + run 4"),
        2,
        lib.BEST,
    ),
    "colour runs": (
        _ten_of("colour-run 4 + set 3", "set 5 + colour-run 3", "colour-run 5"),
        2,
        lib.BEST,
    ),
    "mixed": (_ten_of("set 3 + colour 5", "run 3 + parity 6", "set 4 + parity 5"), 2, lib.BEST),
    "family": (read_rules({"preset": "family"}), 2, lib.BEST),
    "hit_from: 5": (Rules(hit_from=5), 2, lib.BEST),
    "swap": (Rules(swap=True), 2, lib.BEST),
    "advance: always": (Rules(advance="always"), 2, lib.BEST),
    "hands: 5": (Rules(hands=5), 2, lib.BEST),
}


def gains(model: Model, first: Model, trial: str, hands: int, seed: int) -> Array:
    """For each hand, how much better it went for `model` than for `first`."""
    rules, seats, style = TRIALS[trial]
    released = PackedModel(first, is_released=True)
    results = np.empty((2, max(hands // TABLES, 1), TABLES), "f4")
    for each, rows in zip((PackedModel(model), released), results, strict=True):
        players = [Player(lib.BEST, each), *[Player(style, released)] * (seats - 1)]
        made = tables(lambda _, players=players: (rules, players), TABLES, seed)
        for at, row in enumerate(rows):
            deals, into = (seed << 40) + at * TABLES, ffi.from_buffer("float[]", row)
            lib.play_hands(made, TABLES, deals, ffi.new("Samples *"), into)
    return (results[0] - results[1]).ravel()


def measure(weights: Path = WEIGHTS, hands: int = 20_000, seed: int = 9300) -> None:
    model, first = load(weights), first_model()
    for trial in TRIALS:
        found = gains(model, first, trial, hands, seed)
        margin = 1.96 * found.std() / len(found) ** 0.5
        print(f"{trial} | {found.mean():+.3f} ± {margin:.3f}", flush=True)


if __name__ == "__main__":
    typer.run(measure)
