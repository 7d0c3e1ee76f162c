"""Measure how often `normal` wins each challenge, as the table in docs/challenges.md.

    python -m bench.challenges [--first N] [--last N] [--games N] [--seed N]

It has the player's seat, every game has a new deal, and a shared first place is a win.
"""

from functools import partial
from typing import Final

import typer

from tensteps.bots.arena import Match, play_game
from tensteps.bots.levels import choose
from tensteps.bots.match_results import interval
from tensteps.game.messages.message import Message
from tensteps.site.challenges.definitions import CHALLENGES, Challenge

EASIEST: Final = 0.85
HARDEST: Final = 0.20


def wins(challenge: Challenge, games: int, seed: int) -> int:
    levels = ["normal", *(member.level for member in challenge.cast)]
    match = Match([partial(choose, level) for level in levels], games, seed, challenge.rules)
    # The arena plays each deal in every rotation. Only the first keeps a head start with its rival.
    outcomes = [play_game(match, deal * len(levels)) for deal in range(games)]
    if forfeit := next((each.forfeit for each in outcomes if each.forfeit), None):
        raise SystemExit(f"{challenge.id}: a bot {forfeit[1]}")
    return sum(each.shares[0] > 0 for each in outcomes)


def aim(number: int) -> float:
    return EASIEST + (HARDEST - EASIEST) * (number - 1) / (len(CHALLENGES) - 1)


def measure(
    first: int = 1, last: int = len(CHALLENGES), games: int = 250, seed: int = 7000
) -> None:
    print("| | challenge | rivals | stake | aim | `normal` won | 95% interval |")
    print("|---|---|---|---|---|---|---|")
    for number, challenge in list(enumerate(CHALLENGES, 1))[first - 1 : last]:
        won = wins(challenge, games, seed + number)
        low, high = interval(won, games)
        title = Message(f"challenge-{challenge.id}-title")
        rivals = ", ".join(f"{member.name} ({member.level})" for member in challenge.cast)
        figures = f"{aim(number):.0%}", f"{won / games:.0%}", f"{100 * low:.0f}–{high:.0%}"
        cells = number, title, rivals, challenge.stake, *figures
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    typer.run(measure)
