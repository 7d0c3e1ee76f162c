"""What goes when an account is deleted."""

from sqlalchemy import Connection


def forget_player(connection: Connection, player: str) -> None:
    pass
