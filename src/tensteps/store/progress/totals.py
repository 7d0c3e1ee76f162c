"""Keeping a player's totals between two looks at their profile."""

from typing import Final

from sqlalchemy import Connection, bindparam, func, select, text

from tensteps.store.database import reads, writes
from tensteps.store.player_locks import existing_players, lock_players
from tensteps.store.schema import results
from tensteps.store.schema.progress import progress

_TOTALS_AND_COUNT: Final = select(
    select(progress.c.totals).where(progress.c.player == bindparam("player")).scalar_subquery(),
    select(func.count()).where(results.c.player == bindparam("player")).scalar_subquery(),
)
_KEEP: Final = text(
    "INSERT INTO progress (player, totals) VALUES (:player, :totals)"
    " ON CONFLICT (player) DO UPDATE SET totals = excluded.totals"
)


@reads
def kept(connection: Connection, player: str) -> tuple[str | None, int]:
    """The totals as they were last kept, and how many results the player has now."""
    totals, count = connection.execute(_TOTALS_AND_COUNT, {"player": player}).one()
    return totals, count


@writes
def keep(connection: Connection, player: str, totals: str) -> None:
    """Totals say which games they hold, so it does not matter which of two nodes writes last."""
    lock_players(connection, [player])
    if existing_players(connection, [player]):
        connection.execute(_KEEP, {"player": player, "totals": totals})
