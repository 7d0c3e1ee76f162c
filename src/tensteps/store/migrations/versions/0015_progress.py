"""What a player's finished games add up to."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("totals", sa.Text, nullable=False),
    )
