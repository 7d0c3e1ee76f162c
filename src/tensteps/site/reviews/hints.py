"""Keeping track of hints, since a hinted decision earns no accuracy."""

from tensteps.game.messages.message import Message
from tensteps.store import past_games
from tensteps.store.database import Database
from tensteps.store.reviews import hints
from tensteps.table.model import Table
from tensteps.table.refusals import NotNow


async def note_hint(database: Database, table: Table) -> None:
    """Store that the next move is hinted. The hint may be given only once this has returned."""
    state = table.in_play
    await hints.add(database, table.code, table.game, state.hand, len(state.log))
    # If the game ended meanwhile, its review may have missed that row, so the hint is withheld.
    if await past_games.is_stored(database, table.code, table.game):
        raise NotNow("over", Message("refused-over"))
