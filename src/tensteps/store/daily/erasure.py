"""What goes when an account is deleted."""

from sqlalchemy import Connection, delete

from tensteps.store.schema.daily import daily_tries


def forget_player(connection: Connection, player: str) -> None:
    """The tallies name nobody, and stay: others have been compared with them."""
    connection.execute(delete(daily_tries).filter_by(player=player))
