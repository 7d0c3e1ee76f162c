"""Measure what swapping is worth to each level, and how the levels compare under house rules.

    python -m bench.bots.house_rules

In each match one bot meets a table of another kind, so an even match gives it one win in `seats`.
"""

from functools import partial
from typing import NamedTuple

import typer

from tensteps.bots.arena import Bot, Match, outcomes
from tensteps.bots.levels import LEVELS, Level, choose
from tensteps.bots.match_results import Tally
from tensteps.game.rules import RulesJson, read_rules
from tensteps.game.view import View


def never_swapping(level: Level, view: View, seed: int) -> str:
    """The level's move if the table had no swaps."""
    return choose(level, view | {"rules": view["rules"] | {"swap": False}}, seed)


BOTS: dict[str, Bot] = {level: partial(choose, level) for level in LEVELS}
BOTS |= {f"{level}, never swapping": partial(never_swapping, level) for level in LEVELS}


class Trial(NamedTuple):
    bot: str
    against: str
    seats: int
    rules: RulesJson
    games: int


SWAP = {"swap": True}
MOVING_ON = {"advance": "always"}
TRIALS = [
    *(
        Trial(level, f"{level}, never swapping", seats, SWAP, few if level == "expert" else games)
        for seats, games, few in [(2, 600, 200), (4, 400, 100)]
        for level in LEVELS
    ),
    *(
        Trial(better, worse, seats, rules, few if better == "expert" else games)
        for seats, rules, games, few in [
            (2, SWAP, 200, 200),
            (2, MOVING_ON, 200, 200),
            (8, SWAP, 400, 200),
        ]
        for better, worse in [("normal", "easy"), ("expert", "normal")]
    ),
]


def result_of(match: Match, jobs: int | None) -> str:
    """The first bot's share of the wins, and its time for a decision."""
    tally = Tally("first")
    for outcome in outcomes(match, jobs):
        if outcome.forfeit:
            raise SystemExit(f"bot {outcome.forfeit[0]} {outcome.forfeit[1]}")
        tally.add(outcome, 0)
    found = tally.standing()
    won = f"{found.share:.1%} ({found.low:.1%}–{found.high:.1%})"
    return f"{won} | {found.mean_ms:.2f} ms, p99 {found.p99_ms:.1f} ms"


def measure(seed: int = 9100, jobs: int | None = None) -> None:
    for trial in TRIALS:
        bots = [BOTS[trial.bot], *[BOTS[trial.against]] * (trial.seats - 1)]
        match = Match(bots, trial.games, seed, read_rules(trial.rules))
        print(*trial, result_of(match, jobs), sep=" | ", flush=True)


if __name__ == "__main__":
    typer.run(measure)
