"""Reviews of finished games, and the decisions that were hinted."""

from sqlalchemy import Column, Integer, Table, Text

from tensteps.store.schema.core import metadata

# A row for each player of a reviewed game who decided anything. It has the key of `results`.
accuracies = Table(
    "accuracies",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("accuracy", Integer, nullable=False),
    info={"since": "0012"},
)
