"""What a table plays by: its rules, stake and clock."""

from typing import Final, Literal

from tensteps.game.rules import Rules
from tensteps.table.model.stored import Stored

Pace = Literal["normal", "fast"]

SHORTEST_SLOW_CLOCK: Final = 3600


class Terms(Stored, frozen=True):
    rules: Rules
    stake: int = 0
    clock: int | None = None  # Seconds for a turn.
    public: bool = False
    hints: bool = False
    pace: Pace = "normal"
    version: int = 1  # Counts the changes that guests must agree to.
    hints_for: tuple[int, ...] = ()  # Seats that get hints even if the others do not.

    @property
    def is_friendly(self) -> bool:
        """Private and unstaked, so that seats may change hands and the clock may be stopped."""
        return not (self.public or self.stake)

    @property
    def slow_clock(self) -> int | None:
        """The clock, if it is long enough for a game over days."""
        return self.clock if self.clock and self.clock >= SHORTEST_SLOW_CLOCK else None

    @property
    def is_slow(self) -> bool:
        return self.slow_clock is not None
