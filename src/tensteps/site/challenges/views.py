"""The challenges as they stand for one player: which are open, their stakes, and their stars."""

from typing import Final, Literal

from msgspec import Struct

from tensteps.bots.levels import Level
from tensteps.game.messages.message import Message
from tensteps.site.challenges.definitions import CHALLENGES, Challenge
from tensteps.store.challenges.achievements import Achievements
from tensteps.table.terms import why_no_stake

STAR_ACCURACIES: Final = (75, 90)  # For a second star and a third. The win itself is the first.

NoStake = Literal["rules", "won", "short"]


class ChallengeRival(Struct):
    name: str
    level: Level
    face: str


class ChallengeView(Struct):
    """`stake` is what it would be played for now, and `no_stake` says why that is 0.

    `table` is the code of the caller's unfinished try. `accuracy` is the best of their wins.
    """

    number: int
    title: Message
    twist: Message
    rivals: list[ChallengeRival]
    minutes: int
    status: Literal["locked", "open", "won"]
    stake: int
    no_stake: NoStake | None
    table: str | None
    stars: int
    accuracy: int | None


class ChallengeList(Struct):
    """`next` is the first that has not been won. `star_accuracies` earn the stars after one."""

    challenges: list[ChallengeView]
    next: int | None
    star_accuracies: tuple[int, ...]


def list_for(player: Achievements) -> ChallengeList:
    views = [view_for(player, number) for number in range(1, len(CHALLENGES) + 1)]
    first_open = next((view.number for view in views if view.status == "open"), None)
    return ChallengeList(views, first_open, STAR_ACCURACIES)


def view_for(player: Achievements, number: int) -> ChallengeView:
    challenge, unfinished = CHALLENGES[number - 1], player.unfinished.get(number)
    is_won, is_open = number in player.won, number == 1 or number - 1 in player.won
    accuracy = player.won.get(number)
    stake = unfinished.stake if unfinished else _new_stake(challenge, is_won, player.free_chips)
    return ChallengeView(
        number,
        Message(f"challenge-{challenge.id}-title"),
        _say_twist(challenge),
        [ChallengeRival(*member) for member in challenge.cast],
        challenge.minutes,
        status="won" if is_won else "open" if is_open else "locked",
        stake=stake,
        no_stake=None if stake else _no_stake(challenge, is_won),
        table=unfinished.code if unfinished else None,
        stars=stars_for(accuracy) if is_won else 0,
        accuracy=accuracy,
    )


def stars_for(accuracy: int | None) -> int:
    """For a win."""
    return 1 + sum((accuracy or 0) >= needed for needed in STAR_ACCURACIES)


def _new_stake(challenge: Challenge, is_won: bool, free_chips: int) -> int:
    is_covered = free_chips >= challenge.stake * len(challenge.rivals)
    is_allowed = not (is_won or why_no_stake(challenge.rules))
    return challenge.stake if is_covered and is_allowed else 0


def _no_stake(challenge: Challenge, is_won: bool) -> NoStake:
    if why_no_stake(challenge.rules):
        return "rules"
    return "won" if is_won else "short"


def _say_twist(challenge: Challenge) -> Message:
    rules = challenge.rules
    return Message(
        f"challenge-{challenge.id}-twist",
        rival=challenge.rivals[0],
        phases=len(rules.phases),
        hands=rules.hands or 0,
    )
