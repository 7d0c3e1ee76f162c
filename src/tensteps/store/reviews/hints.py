"""Which moves of a game were hinted."""

from typing import Final

from sqlalchemy import Connection, select, text

from tensteps.store.database import reads, writes
from tensteps.store.schema.reviews import hints

_ADD: Final = text(
    "INSERT INTO hints (code, game, hand, logged) VALUES (:code, :game, :hand, :logged)"
    " ON CONFLICT DO NOTHING"
)


@writes
def add(connection: Connection, code: str, game: int, hand: int, logged: int) -> None:
    connection.execute(_ADD, {"code": code, "game": game, "hand": hand, "logged": logged})


@reads
def in_hand(connection: Connection, code: str, game: int, hand: int) -> frozenset[int]:
    """Each hinted move's index in the hand's log."""
    rows = select(hints.c.logged).filter_by(code=code, game=game, hand=hand)
    return frozenset(connection.scalars(rows))
