"""What a player is told of the daily deal."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict

from tensteps.bots.levels import Level
from tensteps.game.messages.message import Message
from tensteps.site.daily.day import Deal
from tensteps.site.daily.streaks import Streak
from tensteps.store.daily.club_mates import ClubMate
from tensteps.store.daily.tries import Try, TryStatus
from tensteps.table.faces import CAST_FACES, default_face, known_face
from tensteps.table.seal import opens_at
from tensteps.text.guide import PhaseGuide, guide

_EVERY_DAY: Final = ("phases", "advance")  # The screen says these in its own words.


class DailyTry(Struct):
    """`margin` is the rival's points less the player's, once the game has been played out."""

    code: str
    status: TryStatus
    margin: int | None


class DailyDay(Struct):
    """The caller's one try at a date, and their latest practice.

    A try begun now counts, unless the date `is_over` everywhere, as it is from `opens_at` on.
    `par` is null until one of the two has ended, and while it is not yet known.
    """

    date: str
    opens_at: float
    is_over: bool
    attempt: DailyTry | None
    practice: DailyTry | None
    par: int | None


class DailyRival(Struct):
    name: str
    level: Level
    face: str | None


class DailyOthers(Struct):
    """Of the other players who finished in time, how many did worse, the same and better."""

    worse: int
    same: int
    better: int


class DailyClubMate(Struct):
    name: str
    face: str
    margin: int


class DailyDeal(DailyDay):
    """A day's game. Nothing is said of others until the caller's try, or practice, has ended."""

    rival: DailyRival
    phases: tuple[PhaseGuide, ...]
    house_rules: list[Message]
    others: DailyOthers | None
    club_mates: list[DailyClubMate]


class DailyHistory(Struct):
    """`days` go back from the date that was asked for."""

    streak: Streak
    days: list[DailyDay]


def has_ended_any(tries: Sequence[Try]) -> bool:
    return any(each.status != "playing" for each in tries)


def day_view(date: str, tries: Sequence[Try], now: float) -> DailyDay:
    """`tries` are the caller's at this date."""
    shown = {each.practice: DailyTry(each.code, each.status, each.margin) for each in tries}
    par = tries[0].par if has_ended_any(tries) else None
    opens = opens_at(date)
    return DailyDay(date, opens, now >= opens, shown.get(False), shown.get(True), par)


def deal_view(deal: Deal, day: DailyDay) -> DailyDeal:
    """With nothing yet about others."""
    explained = guide(deal.rules)
    changed = (rule for rule in explained.rules if rule.changed)
    return DailyDeal(
        **asdict(day),
        rival=DailyRival(deal.rival.name, deal.rival.level, CAST_FACES.get(deal.rival.name)),
        phases=explained.phases,
        house_rules=[rule.text for rule in changed if rule.option not in _EVERY_DAY],
        others=None,
        club_mates=[],
    )


def others_view(tallies: Mapping[int, int], own: int) -> DailyOthers:
    """`tallies` include the caller's own result."""
    worse = sum(players for margin, players in tallies.items() if margin < own)
    better = sum(players for margin, players in tallies.items() if margin > own)
    return DailyOthers(worse, tallies[own] - 1, better)


def club_mate_view(mate: ClubMate) -> DailyClubMate:
    return DailyClubMate(mate.name, known_face(mate.face) or default_face(mate.id), mate.margin)
