"""When each player was last seen.

Any revision after 0001 also keeps the first release out, which would halt a table that has a rule
it does not know, and drop a field of a seat that it does not know.
"""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("seen_at", sa.Double))
    # Nothing says when these players last came, so their days unseen are counted from now.
    op.execute(sa.text("UPDATE players SET seen_at = :now").bindparams(now=time.time()))
