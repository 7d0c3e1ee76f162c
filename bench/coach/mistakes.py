"""How often rollouts favour the better move, of the mistakes that reviews show. Needs a C compiler.

    python -m bench.coach.mistakes

The seats go to `PLAYERS` in turn, so that strong, plain and careless ones all count.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import fmean
from typing import get_args

import tensteps.bots.expert  # noqa: F401 (It holds BLAS to one thread, so it comes before NumPy.)

# isort: split
import typer

from bench.coach.games import hands_of, rules_from
from bench.coach.players import bot
from bench.coach.rollouts import Gain, Policy, gain
from tensteps.bots.coach.judging import judge_hand
from tensteps.bots.coach.summary import combine
from tensteps.bots.coach.verdicts import Note
from tensteps.bots.match_results import interval
from tensteps.game.rules import Rules
from tensteps.game.state import State

PLAYERS = ["normal", "easy", "planner", "sloppy", "normal", "distracted", "counter"]


def shown(rules: Rules, seats: int, games: int, seed: int) -> Iterator[tuple[Note, State]]:
    bots = cycle(map(bot, PLAYERS))
    for number in range(games):
        hands = list(hands_of(rules, list(islice(bots, seats)), seed + number))
        for review in combine(map(judge_hand, hands)):
            for note in review.mistakes:
                yield note, list(hands[note.hand - 1].states())[note.index]


def prove(
    games: int = 35, seats: int = 2, seed: int = 0, rules: str = "{}", rollouts: int = 2000
) -> None:
    mistakes = list(shown(rules_from(rules), seats, games, seed))
    print(f"{len(mistakes)} mistakes, said to cost {fmean(n.cost for n, _ in mistakes):.3f} phases")
    for policy in get_args(Policy):
        by_reason: dict[str, list[Gain]] = defaultdict(list)
        for at, (note, state) in enumerate(mistakes):
            found = gain(state, note.better, note.move, policy, rollouts, seed + at)
            by_reason[note.reason.id].append(found)
        _report(policy, [found for each in by_reason.values() for found in each])
        for name, each in sorted(by_reason.items()):
            print(f"  {name}: {sum(found.mean > 0 for found in each)} of {len(each)}")


def _report(policy: Policy, gains: Sequence[Gain]) -> None:
    favoured = sum(found.mean > 0 for found in gains)
    low, high = interval(favoured, len(gains))
    sure = fmean(found.mean > 2 * found.error for found in gains)
    wrong = fmean(found.mean < -2 * found.error for found in gains)
    print(
        f"played out by {policy}: {favoured / len(gains):.1%} favoured ({low:.1%} to {high:.1%}); "
        f"by two standard errors, {sure:.1%} for and {wrong:.1%} against; "
        f"mean gain {fmean(found.mean for found in gains):.3f}"
    )


if __name__ == "__main__":
    typer.run(prove)
