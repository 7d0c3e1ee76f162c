"""How often one game's accuracies put a strong, a plain and a careless player in that order.

    python -m bench.coach.accuracy expert normal easy

A player is a level, one of players.py, or a command.
"""

import time
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, quantiles

import typer

from bench.coach.games import hands_of, rules_from
from bench.coach.players import bot
from tensteps.bots.coach.judging import judge_hand
from tensteps.bots.coach.summary import combine
from tensteps.bots.coach.verdicts import SeatReview
from tensteps.bots.match_results import interval


def measure(
    players: list[str],
    games: int = 40,
    seed: int = 0,
    rules: str = "{}",
    apart: bool = typer.Option(False, help="Each has a game of two against `normal`."),
) -> None:
    bots, table = [bot(name) for name in players], rules_from(rules)
    found: list[Sequence[SeatReview]] = []
    seconds: list[float] = []

    def reviewed(seated: list, number: int) -> list[SeatReview]:
        hands = list(hands_of(table, seated, seed + number))
        start = time.process_time()
        reviews = combine(map(judge_hand, hands))
        seconds.append(time.process_time() - start)
        return reviews

    for number in range(games):
        if apart:
            found.append([reviewed([each, bot("normal")], number)[0] for each in bots])
        else:
            found.append(reviewed(bots, number))
    for name, reviews in zip(players, zip(*found, strict=True), strict=True):
        print(f"{name}: {_summary(reviews)}")
    right = sum(all(a.accuracy > b.accuracy for a, b in pairwise(game)) for game in found)
    low, high = interval(right, games)
    print(f"in order in {right} of {games} games ({low:.0%} to {high:.0%})")
    print(f"a review took {fmean(seconds):.2f} CPU s on average, and {max(seconds):.2f} at most")


def _summary(reviews: Sequence[SeatReview]) -> str:
    tenths = quantiles((review.accuracy for review in reviews), n=10)
    notes = (
        f"{fmean(len(getattr(review, kind)) for review in reviews):.1f} {kind}"
        for kind in ("mistakes", "finds", "tips")
    )
    return (
        f"median {tenths[4]:.0f}, 80% from {tenths[0]:.0f} to {tenths[8]:.0f}; {', '.join(notes)}"
    )


if __name__ == "__main__":
    typer.run(measure)
