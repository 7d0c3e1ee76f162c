"""The tables of the database as they are today. `migrations/` is how a database gets here.

A table that the first release lacked names the migration that made it, as `info={"since": ...}`.
"""

from tensteps.store.schema import (
    challenges,
    clubs,
    daily,
    feeds,
    pads,
    pairings,
    progress,
    push,
    reviews,
    talk,
)
from tensteps.store.schema.core import (
    ERASED,
    HALTED,
    HOUSE,
    events,
    games,
    hands,
    ledger,
    metadata,
    players,
    reserves,
    results,
    sitting,
    tables,
    timers,
    tokens,
)

__all__ = [
    "ERASED",
    "HALTED",
    "HOUSE",
    "challenges",
    "clubs",
    "daily",
    "events",
    "feeds",
    "games",
    "hands",
    "ledger",
    "metadata",
    "pads",
    "pairings",
    "players",
    "progress",
    "push",
    "reserves",
    "results",
    "reviews",
    "sitting",
    "tables",
    "talk",
    "timers",
    "tokens",
]
