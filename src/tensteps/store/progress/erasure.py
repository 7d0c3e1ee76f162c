"""What goes when an account is deleted."""

from sqlalchemy import Connection, delete

from tensteps.store.schema.progress import progress


def forget_player(connection: Connection, player: str) -> None:
    connection.execute(delete(progress).filter_by(player=player))
