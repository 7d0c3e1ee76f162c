"""How much one caller may ask of one node. docs/limits.md states each figure."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import monotonic
from typing import Final, NamedTuple

from tensteps.game.messages.message import Message
from tensteps.table.refusals import TooMany

LARGEST_BODY: Final = 16_384
LARGEST_HEAD: Final = 65_536
LONGEST_PATH: Final = 8_192
MOST_HEAD_ITEMS: Final = 1_000  # Header lines, their list items, and query parameters.
LARGEST_FRAME: Final = 4_096
MOST_EXTRA_FRAMES: Final = 5_000  # Pings, pongs and fragments between two of the server's pings.
MOST_UNSENT: Final = 262_144  # Bytes waiting for a slow socket.
LONGEST_PHASE_LIST: Final = 2_000  # Characters.
SLOWEST_PART: Final = 30  # Seconds for the head of a request, and again for its body.
MOST_CALLERS: Final = 100_000  # Allowances kept in memory; the longest unused is forgotten.


class Rate(NamedTuple):
    id: str  # A variant of `refused-rate` in the catalogue.
    burst: int
    per_second: float


CALLS: Final = Rate("calls", 5000, 500)
AT_ONCE: Final = Rate("at-once", 100, 200)
MOVES: Final = Rate("moves", 600, 20)
REACTIONS: Final = Rate("reactions", 10, 1 / 2)
HINTS: Final = Rate("hints", 60, 1)
PREVIEWS: Final = Rate("previews", 300, 10)
REPLAYS: Final = Rate("replays", 120, 2)
LUCK: Final = Rate("luck", 30, 1 / 5)
REVIEWS: Final = Rate("reviews", 120, 1)
PROGRESS: Final = Rate("progress", 120, 2)
TABLES: Final = Rate("tables", 200, 1 / 5)
SIGN_UPS: Final = Rate("sign-ups", 100, 1 / 30)
PASSWORDS: Final = Rate("passwords", 30, 1 / 10)
SIGN_INS: Final = Rate("sign-ins", 60, 1 / 30)
ACCOUNT_CHANGES: Final = Rate("account-changes", 30, 1 / 10)
GUESSES: Final = Rate("guesses", 60, 1 / 10)
PAGES: Final = Rate("pages", 300, 5)
CLUBS: Final = Rate("clubs", 30, 1 / 60)
CLUB_CHANGES: Final = Rate("club-changes", 60, 1 / 5)
MESSAGES: Final = Rate("messages", 60, 1 / 2)
MESSAGES_OF_ADDRESS: Final = Rate("messages-of-address", 2000, 2)
PADS: Final = Rate("pads", 60, 1 / 30)
PAD_ENTRIES: Final = Rate("pad-entries", 200, 1)
SUBSCRIPTIONS: Final = Rate("subscriptions", 60, 1 / 10)
PAIRINGS: Final = Rate("pairings", 20, 1 / 30)
PAIRING_CODES: Final = Rate("pairing-codes", 20, 1 / 30)


class Quota(NamedTuple):
    id: str  # A variant of `refused-quota`.
    most: int


CONNECTIONS: Final = Quota("connections", 500)
SOCKETS_OF_ADDRESS: Final = Quota("sockets-of-address", 200)
SOCKETS_OF_PLAYER: Final = Quota("sockets-of-player", 50)
HASHES: Final = Quota("hashes", 50)
WATCHERS: Final = Quota("watchers", 100)
FOLLOWERS: Final = Quota("followers", 200)


class Limits:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        # A token bucket as one number: the time at which it will be full again.
        self._full_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()
        self._held: Counter[tuple[Quota, str]] = Counter()

    def check(self, rate: Rate, who: str) -> None:
        wait = self._full_at.get((rate, who), 0) - monotonic() - (rate.burst - 1) / rate.per_second
        if wait > 0:
            seconds = ceil(wait)
            said = Message("refused-rate", rate=rate.id, seconds=seconds)
            raise TooMany("too-many", said, seconds)

    def spend(self, rate: Rate, who: str) -> None:
        if not self._enforced:
            return
        self.check(rate, who)
        full_at = max(self._full_at.pop((rate, who), 0), monotonic())
        self._full_at[rate, who] = full_at + 1 / rate.per_second
        if len(self._full_at) > MOST_CALLERS:
            self._full_at.popitem(last=False)

    @contextmanager
    def holding(self, quota: Quota, who: str) -> Iterator[None]:
        key = (quota, who)
        if self._enforced and self._held[key] >= quota.most:
            raise TooMany("too-many", Message("refused-quota", quota=quota.id, most=quota.most))
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
