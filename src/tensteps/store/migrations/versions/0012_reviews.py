"""Reviews of finished games, and the decisions that were hinted."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("review", sa.Text, nullable=False),
    )
    op.create_table(
        "hints",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("logged", sa.Integer, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "accuracies",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True, index=True),
        sa.Column("accuracy", sa.Integer, nullable=False),
    )
