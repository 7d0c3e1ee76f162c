"""What each finished game adds to a player's progress."""

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    pass
