"""What a match's games add up to: each bot's share of the wins, and its time to decide."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import Final, NamedTuple

from tensteps.bots.arena import Outcome

_Z: Final = 1.96  # 95% of a normal distribution lies within this many deviations.


class BotResult(NamedTuple):
    bot: str
    wins: float
    share: float
    low: float
    high: float
    forfeits: int
    decisions: int
    mean_ms: float
    p99_ms: float


@dataclass
class Tally:
    """One bot's running totals."""

    bot: str
    games: int = 0
    wins: float = 0
    forfeits: int = 0
    # Decisions by the microsecond, so that a long match needs no more memory than a short one.
    timings: Counter[int] = field(default_factory=Counter)

    def add(self, outcome: Outcome, at: int) -> None:
        self.games += 1
        self.wins += outcome.shares[at]
        self.forfeits += outcome.forfeit is not None and outcome.forfeit[0] == at
        self.timings.update(round(seconds * 1e6) for seconds in outcome.seconds[at])

    def standing(self) -> BotResult:
        decisions = self.timings.total()
        mean = sum(took * count for took, count in self.timings.items()) / max(decisions, 1)
        shares = (self.wins / self.games, *interval(self.wins, self.games))
        share, low, high = (round(each, 4) for each in shares)
        times = round(mean / 1000, 3), _percentile(self.timings, 0.99) / 1000
        return BotResult(
            self.bot, round(self.wins, 2), share, low, high, self.forfeits, decisions, *times
        )


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds for few games and for shares near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(max(wins * (games - wins), 0) / games + _Z**2 / 4) / (games + _Z**2)
    return max(middle - half, 0), min(middle + half, 1)


def _percentile(counts: Counter[int], share: float) -> int:
    left = ceil(share * counts.total())
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            return value
    return 0
