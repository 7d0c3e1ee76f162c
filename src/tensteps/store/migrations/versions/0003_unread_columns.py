"""Drop two columns that nothing reads.

The ledger has the time at which a player signed up, and a snapshot has the result of each hand.
"""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.drop_column("players", "created_at")
    op.drop_column("hands", "result")
