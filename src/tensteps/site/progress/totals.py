"""What a player's games add up to, one game at a time, oldest first."""

from itertools import islice
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from tensteps.site.progress.parts import Part
from tensteps.store.log.entries import Result
from tensteps.store.progress.games import ResultKey
from tensteps.table.model import ChairKind

MOST_PHASES_KEPT: Final = 200
RECENT_GAMES: Final = 50  # Those whose accuracy is charted.
MOST_RETRIED: Final = 3  # Unreadable games that each look tries again.


class Share(NamedTuple):
    """Wins in so many games, or phases laid in so many hands."""

    successes: int = 0
    tries: int = 0

    def after(self, is_success: bool) -> "Share":
        return Share(self.successes + is_success, self.tries + 1)


class Totals(Struct, forbid_unknown_fields=True):
    """Of the player's first `results` results, which end with `last`."""

    results: int = 0
    last: ResultKey | None = None
    won: Share = Share()
    against: dict[ChairKind, Share] = {}
    phases: dict[str, Share] = {}  # The one that was played longest ago comes first.
    practice: list[tuple[str, int]] = []  # The code and number of the latest such games.
    unreadable: list[tuple[str, int]] = []  # Likewise.

    def add(self, result: Result, part: Part | None) -> None:
        """With no `part`, the game could not be read, and only its result is known."""
        self.results += 1
        self.last = ResultKey(result.at, result.code, result.game)
        if part and part.is_practice:
            self.practice = [*self.practice, (result.code, result.game)][-RECENT_GAMES:]
            return
        self.won = self.won.after(is_win(result))
        if part is None:
            self.unreadable = [*self.unreadable, (result.code, result.game)][-MOST_RETRIED:]
            return
        rival = part.strongest_rival
        self.against[rival] = self.against.get(rival, Share()).after(is_win(result))
        for _, phase, is_laid in part.tries:
            self.phases[phase] = self.phases.pop(phase, Share()).after(is_laid)
        if (surplus := len(self.phases) - MOST_PHASES_KEPT) > 0:
            self._forget_phases(surplus)

    def _forget_phases(self, count: int) -> None:
        """The least played of the older half, so that a new phase has time to gather hands."""
        older = islice(self.phases, MOST_PHASES_KEPT // 2)
        for phase in sorted(older, key=lambda each: self.phases[each].tries)[:count]:
            del self.phases[phase]


def is_win(result: Result) -> bool:
    """As a table's standings have it. A shared first place is a win for each."""
    return result.place == 1 and not (result.left_early or result.no_win)


def write_totals(totals: Totals) -> str:
    return msgspec.json.encode(totals).decode()


def read_totals(stored: str | None) -> Totals:
    """Those that are damaged, or from a later release, are counted afresh."""
    try:
        return msgspec.json.decode(stored or "{}", type=Totals)
    except msgspec.DecodeError:
        return Totals()
