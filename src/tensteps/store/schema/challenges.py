"""The challenges that each player has played."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from tensteps.store.schema.core import metadata

# A row for each challenge's table that is unfinished or was won. A try that is lost keeps none.
challenge_tries = Table(
    "challenge_tries",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("stake", Integer, nullable=False),
    Column("is_won", Boolean, nullable=False),
    info={"since": "0014"},
)
