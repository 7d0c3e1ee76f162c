"""Each day's deal, and the tries at it."""

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    pass
