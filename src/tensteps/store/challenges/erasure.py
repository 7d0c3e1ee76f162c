"""What goes when an account is deleted."""

from sqlalchemy import Connection, delete

from tensteps.store.schema.challenges import challenge_tries


def forget_player(connection: Connection, player: str) -> None:
    connection.execute(delete(challenge_tries).filter_by(player=player))
