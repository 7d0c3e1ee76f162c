"""Reading a player's results, with their accuracies or their games' snapshots."""

from collections.abc import Sequence
from math import inf
from typing import Final, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    exists,
    func,
    or_,
    select,
    tuple_,
)

from tensteps.store.database import reads
from tensteps.store.log.entries import Result
from tensteps.store.schema import events, games, results
from tensteps.store.schema.reviews import accuracies, reviews
from tensteps.table.play.turns import BY_AI, BY_HUMAN


class ResultKey(NamedTuple):
    """Puts one player's results in order, also those that have the same time."""

    at: float
    code: str
    game: int


class StoredGame(NamedTuple):
    result: Result
    snapshot: str | None


class ScoredResult(NamedTuple):
    result: Result
    accuracy: int | None  # Even a reviewed game has none if its player decided nothing.
    is_reviewed: bool


def _of_result(table: Table) -> ColumnElement[bool]:
    return and_(*(column == results.c[column.name] for column in table.primary_key))


_KEY: Final = (results.c.at, results.c.code, results.c.game)
_LATEST: Final = (
    select(results, accuracies.c.accuracy, exists().where(_of_result(reviews)))
    .outerjoin_from(results, accuracies, _of_result(accuracies))
    .where(results.c.player == bindparam("player"), results.c.at < bindparam("before"))
    .order_by(results.c.at.desc())
    .limit(bindparam("most"))
)


@reads
def latest(
    connection: Connection, player: str, before: float | None, most: int
) -> list[ScoredResult]:
    """Newest first."""
    wanted = {"player": player, "before": inf if before is None else before, "most": most}
    return [
        ScoredResult(Result(*row[:-2]), *row[-2:]) for row in connection.execute(_LATEST, wanted)
    ]


@reads
def following(
    connection: Connection, player: str, last: ResultKey | None, most: int
) -> list[StoredGame]:
    """The player's next games after this one, oldest first."""
    snapshot = select(games.c.snapshot).where(_of_result(games)).scalar_subquery()
    rows = select(results, snapshot).where(results.c.player == player).order_by(*_KEY).limit(most)
    if last:  # The first condition is there for the index.
        rows = rows.where(results.c.at >= last.at, tuple_(*_KEY) > tuple(last))
    return [StoredGame(Result(*row[:-1]), row[-1]) for row in connection.execute(rows)]


@reads
def snapshots(connection: Connection, wanted: Sequence[tuple[str, int]]) -> list[str | None]:
    """For each table's code and game, in the same order."""
    keys = (and_(games.c.code == code, games.c.game == game) for code, game in wanted)
    found = {row[:2]: row.snapshot for row in connection.execute(select(games).where(or_(*keys)))}
    return [found.get(key) for key in wanted]


@reads
def hand_left_in(
    connection: Connection, code: str, game: int, seat: int, earlier_leavers: int
) -> int | None:
    """The first hand in which the game went on without someone who left this seat.

    Hands are counted from 1, in the order of the score sheet. None if it did not go on.
    """
    event = events.c
    revs = select(event.rev).filter_by(code=code, game=game).order_by(event.rev).limit(1)
    start = connection.scalar(revs.filter_by(kind="start")) or 0
    leaves = revs.filter_by(kind="leave", seat=seat).where(event.rev > start)
    # Without that event, as when a halted table was resumed, no hand is known to be theirs.
    left = connection.scalar(leaves.offset(earlier_leavers)) or start
    went_on = connection.scalar(revs.where(event.rev > left, event.kind.in_((BY_HUMAN, BY_AI))))
    if went_on is None:
        return None
    deals = select(func.count()).select_from(events).filter_by(code=code, kind="deal")
    return 1 + connection.execute(deals.where(event.rev.between(start, went_on))).scalar_one()
