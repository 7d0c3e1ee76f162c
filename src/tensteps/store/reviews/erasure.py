"""What goes when an account is deleted. Reviews and hints name no player, so they stay."""

from sqlalchemy import Connection, delete

from tensteps.store.schema.reviews import accuracies


def forget_player(connection: Connection, player: str) -> None:
    connection.execute(delete(accuracies).filter_by(player=player))
