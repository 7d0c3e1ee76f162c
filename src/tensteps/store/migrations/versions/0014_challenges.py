"""The challenges that each player has played."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "challenge_tries",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("stake", sa.Integer, nullable=False),
        sa.Column("is_won", sa.Boolean, nullable=False),
    )
