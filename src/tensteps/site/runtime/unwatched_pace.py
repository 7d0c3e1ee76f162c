"""The pace of games that AI players are finishing with nobody watching.

They share a few moves a second, so a visitor who leaves many behind slows only games like them.
"""

from time import monotonic
from typing import Final

MOVES_A_SECOND: Final = 4  # For all of them on one node.
LONGEST_PAUSE: Final = 3600  # Seconds, so that a staked game is settled however many there are.
_TIMES_SLOWER: Final = 10
_LATE_BY: Final = 5  # Seconds past its pause after which a table no longer counts.


class UnwatchedPace:
    def __init__(self, ai_delay: float) -> None:
        self._shortest = ai_delay * _TIMES_SLOWER
        self._counts_until: dict[str, float] = {}

    def pause(self, code: str) -> float:
        """The seconds that this table adds to its next wait."""
        tables = len(self._counts_until) + (code not in self._counts_until)
        pause = min(max(self._shortest, tables / MOVES_A_SECOND), LONGEST_PAUSE)
        self._counts_until[code] = monotonic() + pause + self._shortest + _LATE_BY
        return pause

    def tidy(self) -> None:
        now = monotonic()
        self._counts_until = {code: at for code, at in self._counts_until.items() if at > now}
