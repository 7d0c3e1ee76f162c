"""Each day's deal, and the tries at it. Dates are YYYY-MM-DD, so they sort as text."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from tensteps.store.schema.core import metadata

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("date", Text, primary_key=True),
    Column("secret", Text, nullable=False),  # In hex.
    Column("rules", Text, nullable=False),  # As JSON.
    Column("rival_level", Text, nullable=False),
    Column("rival_name", Text, nullable=False),
    Column("par", Integer),  # Null until it has been played.
    info={"since": "0013"},
)

# For each player and day, the one try and the latest practice.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("date", Text, ForeignKey("daily_deals.date"), primary_key=True),
    Column("practice", Boolean, primary_key=True),
    Column("code", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("margin", Integer),  # Null unless the game was played to its end.
    info={"since": "0013"},
)

# Running totals of the results that count, so that a comparison never reads a day's tries.
daily_tallies = Table(
    "daily_tallies",
    metadata,
    Column("date", Text, ForeignKey("daily_deals.date"), primary_key=True),
    Column("margin", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    info={"since": "0013"},
)
