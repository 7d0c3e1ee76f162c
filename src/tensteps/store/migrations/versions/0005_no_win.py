"""Why a first place earned no win. No game of the first release has such a reason."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("results", sa.Column("no_win", sa.Text))
