"""Players, tables with their logs and games, and chips."""

from typing import Final

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

HOUSE: Final = "house"  # The account that grants chips and backs the AI seats.
ERASED: Final = ""  # The name of a player who has deleted the account.
HALTED: Final = "halted"  # The status of a table that the server could not continue.

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("login", Text, unique=True),
    Column("password", Text),
    Column("chips", BigInteger, nullable=False),
    Column("topped_up_at", Double),
    Column("seen_at", Double),  # To within a day. The house's is the time of the last clean-up.
    Column("face", Text),  # Null until the player chooses one.
    Column("language", Text),  # Null while the player follows each browser's.
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
)

# The primary key is the site's only lock: of two writers of the same `rev`, only one succeeds.
events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("rev", Integer, primary_key=True),
    Column("game", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("move", Text),
    sqlite_with_rowid=False,
)

# Each table as it was at event `rev`. Only moves within a hand, and readies, come after that.
tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("rev", Integer, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("listed_at", Double, index=True),
    Column("snapshot", Text, nullable=False),
)

timers = Table(
    "timers",
    metadata,
    Column("code", Text, primary_key=True),
    Column("due", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

# Who has a seat at a table that is waiting or playing.
sitting = Table(
    "sitting",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

# Each hand as it was dealt.
hands = Table(
    "hands",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("position", Text, nullable=False),
)

# The table as each game left it.
games = Table(
    "games",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("snapshot", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("place", Integer),
    Column("chips", Integer, nullable=False),
    Column("left_early", Boolean, nullable=False),
    Column("no_win", Text),  # Why a first place does not count.
    Index("ix_results_player_at", "player", "at"),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("account", Text, ForeignKey("players.id"), nullable=False),
    Column("amount", Integer, nullable=False),
    Column("reason", Text, nullable=False),
    Column("code", Text),
    Column("at", Double, nullable=False),
    Index("ix_ledger_account_id", "account", "id"),
)

reserves = Table(
    "reserves",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("amount", Integer, nullable=False),
)
