"""A player's progress and past games, as they are told."""

from typing import Final

from msgspec import Struct

from tensteps.game.lists import STANDARD
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_phase
from tensteps.game.phases import read_phase
from tensteps.site.progress.parts import STRENGTHS, Part, phase_key
from tensteps.site.progress.totals import Share, Totals
from tensteps.store.log.entries import Result
from tensteps.table.model import ChairKind, NoWin
from tensteps.table.protocol.table_view import DailyView, daily
from tensteps.table.seal import is_sealed

MOST_PHASES_SHOWN: Final = 20
_STANDARD_ORDER: Final = {phase_key(read_phase(each)): at for at, each in enumerate(STANDARD)}


class WinsAgainst(Struct):
    """The games whose strongest rival was of this kind. A person outranks every level."""

    rival: ChairKind
    games: int
    wins: int


class PhaseRate(Struct):
    phase: str
    text: Message
    hands: int
    laid: int


class GameAccuracy(Struct):
    code: str
    game: int
    at: float
    accuracy: int


class ProgressView(Struct):
    """`games`, `practice` and `uncounted` add up to the number of the player's past games.

    `more_phases` says that some of the least played are left out. `accuracy` is oldest first.
    `reviewing` is how many of the latest games are still to be reviewed for it.
    """

    games: int
    wins: int
    practice: int
    uncounted: int
    against: list[WinsAgainst]
    phases: list[PhaseRate]
    more_phases: bool
    accuracy: list[GameAccuracy]
    reviewing: int


class PastRival(Struct):
    """Who had another seat when the game ended, with the name and face that they had then."""

    seat: int
    kind: ChairKind
    name: str
    face: str | None


class GameResult(Struct):
    """A `sealed` game has no replay yet. One that cannot be read has no `rivals`."""

    code: str
    game: int
    player: str
    at: float
    seats: int
    place: int | None
    chips: int
    left_early: bool
    no_win: NoWin | None
    accuracy: int | None
    rivals: list[PastRival]
    daily: DailyView | None
    challenge: int | None
    sealed: bool


def progress_view(
    totals: Totals, uncounted: int, accuracy: list[GameAccuracy], reviewing: int
) -> ProgressView:
    against = ((rival, totals.against.get(rival, Share())) for rival in STRENGTHS)
    return ProgressView(
        games=totals.won.tries,
        wins=totals.won.successes,
        practice=totals.results - totals.won.tries,
        uncounted=uncounted,
        against=[WinsAgainst(rival, games, wins) for rival, (wins, games) in against],
        phases=_phase_rates(totals.phases),
        more_phases=len(totals.phases) > MOST_PHASES_SHOWN,
        accuracy=accuracy,
        reviewing=reviewing,
    )


def _phase_rates(phases: dict[str, Share]) -> list[PhaseRate]:
    """The most played. Those of the standard list come first, in its order."""
    most_played = sorted(phases, key=lambda each: -phases[each].tries)[:MOST_PHASES_SHOWN]
    most_played.sort(key=lambda each: _STANDARD_ORDER.get(each, len(STANDARD)))
    return [
        PhaseRate(each, say_phase(read_phase(each)), phases[each].tries, phases[each].successes)
        for each in most_played
    ]


def game_result(result: Result, accuracy: int | None, part: Part | None, now: float) -> GameResult:
    table = part.table if part else None
    return GameResult(
        **result._asdict(),
        accuracy=accuracy,
        rivals=_rivals(part) if part else [],
        daily=daily(table) if table else None,
        challenge=table.challenge if table else None,
        sealed=table is not None and is_sealed(table, now),
    )


def _rivals(part: Part) -> list[PastRival]:
    return [
        PastRival(seat, chair.kind, chair.name or "", chair.shown_face)
        for seat, chair in enumerate(part.table.chairs)
        if seat != part.seat
    ]
