"""The language that each player has chosen, if any."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("players", sa.Column("language", sa.Text))
