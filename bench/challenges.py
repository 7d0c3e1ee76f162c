"""Measure how often `normal` wins each challenge, as the table in docs/challenges.md.

    python -m bench.challenges [--first N] [--last N] [--games N] [--seed N]

It has the player's seat, every game has a new deal, and a shared first place is a win.
"""

from functools import partial
from typing import Final, NamedTuple

import typer

from tensteps.bots.arena import Match, play_game
from tensteps.bots.levels import choose
from tensteps.bots.match_results import interval
from tensteps.game.messages.message import Message
from tensteps.game.stats.lengths import round_seconds
from tensteps.game.view import View
from tensteps.site.challenges.definitions import CHALLENGES, Challenge

EASIEST: Final = 0.85
HARDEST: Final = 0.20


class Measured(NamedTuple):
    wins: int
    minutes: float  # Of the mean game, with a person's time for each of the player's turns.


def played(challenge: Challenge, games: int, seed: int) -> Measured:
    turns = 0

    def player(view: View, seed: int) -> str:
        nonlocal turns
        turns += view["step"] == "draw"
        return choose("normal", view, seed)

    bots = [player, *(partial(choose, member.level) for member in challenge.cast)]
    match = Match(bots, games, seed, challenge.rules)
    # The arena plays each deal in every rotation. Only the first keeps a head start with its rival.
    outcomes = [play_game(match, deal * len(bots)) for deal in range(games)]
    if forfeit := next((each.forfeit for each in outcomes if each.forfeit), None):
        raise SystemExit(f"{challenge.id}: a bot {forfeit[1]}")
    seconds = turns / games * round_seconds(humans=1, ai=len(challenge.rivals))
    return Measured(sum(each.shares[0] > 0 for each in outcomes), seconds / 60)


def aim(number: int) -> float:
    return EASIEST + (HARDEST - EASIEST) * (number - 1) / (len(CHALLENGES) - 1)


def measure(
    first: int = 1, last: int = len(CHALLENGES), games: int = 250, seed: int = 8000
) -> None:
    print("| | challenge | rivals | stake | minutes | aim | `normal` won | 95% interval |")
    print("|---|---|---|---|---|---|---|---|")
    for number, challenge in list(enumerate(CHALLENGES, 1))[first - 1 : last]:
        won, minutes = played(challenge, games, seed + number)
        low, high = interval(won, games)
        title = Message(f"challenge-{challenge.id}-title")
        rivals = ", ".join(f"{member.name} ({member.level})" for member in challenge.cast)
        figures = f"{aim(number):.0%}", f"{won / games:.0%}", f"{100 * low:.0f}–{high:.0%}"
        cells = number, title, rivals, challenge.stake, round(minutes), *figures
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    typer.run(measure)
