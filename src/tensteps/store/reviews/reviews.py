"""Each game's one review, and the accuracies of those who played."""

from collections.abc import Mapping
from typing import Final

from sqlalchemy import Connection, insert, select, text

from tensteps.store.database import reads, writes
from tensteps.store.player_locks import existing_players, lock_players
from tensteps.store.schema.reviews import accuracies, reviews

_ADD: Final = text(
    "INSERT INTO reviews (code, game, review) VALUES (:code, :game, :review)"
    " ON CONFLICT DO NOTHING RETURNING game"
)


@reads
def review_of(connection: Connection, code: str, game: int) -> str | None:
    found: str | None = connection.scalar(select(reviews.c.review).filter_by(code=code, game=game))
    return found


@writes
def add(
    connection: Connection, code: str, game: int, review: str, earned: Mapping[str, int]
) -> str:
    """The game's review: this one, unless another node was first. `earned` is by player."""
    key = {"code": code, "game": game}
    lock_players(connection, earned)
    if connection.scalar(_ADD, key | {"review": review}) is None:
        first: str = connection.execute(select(reviews.c.review).filter_by(**key)).scalar_one()
        return first
    if players := existing_players(connection, earned):
        rows = [key | {"player": each, "accuracy": earned[each]} for each in players]
        connection.execute(insert(accuracies), rows)
    return review
