"""How many turns a game takes: the figures behind the lengths that players are offered.

Usage: python bench/lengths.py [GAMES]
"""

import sys
from collections.abc import Iterator
from statistics import mean

from tensteps import Game
from tensteps.bots.levels import Level, choose
from tensteps.game.rules import LISTS, PLAYERS
from tensteps.game.stats import lengths


def turns_by_phase(phases: tuple[str, ...], levels: list[Level], seed: int) -> Iterator[float]:
    """Each seat's turns by the end of the hand in which anyone first finished 1, 2, 3… phases."""
    game, turns, furthest = Game({"phases": list(phases)}, len(levels), seed), 0, 0
    while (view := game.view())["step"] != "over":
        turns += view["step"] == "draw"
        if view["step"] != "deal":
            game.play(choose(levels[view["turn"]], game.view(view["turn"])))
            continue
        if any(len(seat["done"]) > furthest for seat in view["seats"]):
            furthest += 1
            yield turns / len(levels)
        game.play("deal")
    yield turns / len(levels)


def mean_turns(phases: tuple[str, ...], levels: list[Level], games: int) -> list[float]:
    played = (turns_by_phase(phases, levels, seed) for seed in range(games))
    return [mean(turns) for turns in zip(*played, strict=True)]


def first_standard_phases(games: int) -> None:
    print(f"Mean turns for each seat over {games} games, for the first 1 to 10 standard phases")
    for seats in PLAYERS:
        found = mean_turns(LISTS["standard"], ["normal"] * seats, games)
        print(f"{seats} seats", *(f"{turns:5.1f}" for turns in found), flush=True)


def breaks(games: int) -> None:
    print(f"Minutes of a game offered as {lengths.BREAKS}, for a person who plays as `normal` does")
    rivals: tuple[Level, ...] = ("easy", "normal", "expert")
    for level in rivals:
        for ai in (seats - 1 for seats in PLAYERS):
            cells = []
            for minutes in lengths.BREAKS:
                phases = LISTS["standard"][: lengths.phases_for(minutes, ai)]
                turns = mean_turns(phases, ["normal", *[level] * ai], games)[-1]
                cells.append(f"{turns * lengths.round_seconds(1, ai) / 60:5.1f}")
            print(f"{ai} {level:7}", *cells, flush=True)


def named_games(games: int) -> None:
    print(f"Mean turns for each seat over {games} games, measured/modelled, at 2 to 6 seats")
    worst = 0.0
    for name, phases in LISTS.items():
        for title, part in lengths.PARTS.items():
            cells = []
            for seats in PLAYERS:
                found = mean_turns(phases[part], ["normal"] * seats, games)[-1]
                modelled = lengths.turns_each(name, title, seats)
                worst = max(worst, abs(modelled / found - 1))
                cells.append(f"{found:3.0f}/{modelled:<3.0f}")
            print(f"{name:9}{title:11}", *cells, flush=True)
    print(f"The model is out by at most {worst:.0%}.")


if __name__ == "__main__":
    for report in (first_standard_phases, breaks, named_games):
        report(int(sys.argv[1]) if sys.argv[1:] else 40)
