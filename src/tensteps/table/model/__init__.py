"""A table at one moment: its terms, who sits where, and the game. Immutable, like the game.

These structs are also the stored form of a table. A field may be added, with a default; none may
be renamed or given a new meaning. An added field is written only when it is not the default.
"""

from tensteps.table.model.chairs import Chair, ChairKind, Holder, LogPlace, Player
from tensteps.table.model.parts import (
    Daily,
    Finish,
    KeptHand,
    Latecomer,
    NoWin,
    Pause,
    Reaction,
    ReactionId,
    Standing,
    StopVotes,
)
from tensteps.table.model.stored import Stored
from tensteps.table.model.table import Change, Status, Table, TableInfo, new_change
from tensteps.table.model.terms import SHORTEST_SLOW_CLOCK, Pace, Terms

__all__ = [
    "SHORTEST_SLOW_CLOCK",
    "Chair",
    "ChairKind",
    "Change",
    "Daily",
    "Finish",
    "Holder",
    "KeptHand",
    "Latecomer",
    "LogPlace",
    "NoWin",
    "Pace",
    "Pause",
    "Player",
    "Reaction",
    "ReactionId",
    "Standing",
    "Status",
    "StopVotes",
    "Stored",
    "Table",
    "TableInfo",
    "Terms",
    "new_change",
]
