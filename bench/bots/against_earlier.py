"""Play today's expert against a table of an earlier commit's, in the arena.

    python -m bench.bots.against_earlier --games 2000

The earlier one is taken from git and run as another program, with this environment's libraries.
Release 0.1.0, the default, does not know `swap`, `hands`, `advance` or more than six seats.
"""

import json
import sys
from functools import partial

import typer

from bench.bots.checkout import checked_out
from bench.bots.house_rules import result_of
from tensteps.bots.arena import Match
from tensteps.bots.external_bot import ExternalBot
from tensteps.bots.levels import choose
from tensteps.game.rules import read_rules

RELEASED = "4e2be8f"
RUN_FROM = """
import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
runpy.run_module("tensteps", run_name="__main__")
"""


def measure(
    commit: str = RELEASED,
    games: int = 200,
    seats: int = 2,
    rules: str = "{}",
    seed: int = 9200,
    jobs: int | None = None,
) -> None:
    """--rules is JSON, as for `tensteps arena`."""
    with checked_out(commit) as root:
        command = [sys.executable, "-c", RUN_FROM, str(root / "src"), "bot", "expert"]
        bots = [partial(choose, "expert"), *[ExternalBot(command, timeout=30)] * (seats - 1)]
        print(result_of(Match(bots, games, seed, read_rules(json.loads(rules))), jobs))


if __name__ == "__main__":
    typer.run(measure)
