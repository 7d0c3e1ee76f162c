"""What a player's finished games add up to."""

from sqlalchemy import Column, Table, Text

from tensteps.store.schema.core import metadata

# A cache: a row that is missing or unreadable is counted again from `results` and `games`.
progress = Table(
    "progress",
    metadata,
    Column("player", Text, primary_key=True),
    Column("totals", Text, nullable=False),
    info={"since": "0015"},
)
