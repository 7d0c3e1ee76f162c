"""Each day's deal, and the tries at it."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("rival_level", sa.Text, nullable=False),
        sa.Column("rival_name", sa.Text, nullable=False),
        sa.Column("par", sa.Integer),
    )
    op.create_table(
        "daily_tries",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("date", sa.Text, sa.ForeignKey("daily_deals.date"), primary_key=True),
        sa.Column("practice", sa.Boolean, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("margin", sa.Integer),
    )
    op.create_table(
        "daily_tallies",
        sa.Column("date", sa.Text, sa.ForeignKey("daily_deals.date"), primary_key=True),
        sa.Column("margin", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
    )
