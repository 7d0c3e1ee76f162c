"""Reviews of finished games, and the decisions that were hinted."""

from sqlalchemy import Column, Integer, Table, Text

from tensteps.store.schema.core import metadata

# A row for each game that has been reviewed. It is never changed.
reviews = Table(
    "reviews",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("review", Text, nullable=False),
    info={"since": "0012"},
)

# A hint was given for the move that came after `logged` others in this hand.
hints = Table(
    "hints",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("logged", Integer, primary_key=True),
    sqlite_with_rowid=False,
    info={"since": "0012"},
)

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
