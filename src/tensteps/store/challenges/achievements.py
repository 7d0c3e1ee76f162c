"""Reading how far a player has come."""

from typing import NamedTuple

from sqlalchemy import Connection, and_, exists, func, select

from tensteps.store import ledger
from tensteps.store.challenges.tries import IS_UNFINISHED
from tensteps.store.database import reads
from tensteps.store.schema import players
from tensteps.store.schema.challenges import challenge_tries as tries
from tensteps.store.schema.reviews import accuracies, reviews


class Unfinished(NamedTuple):
    code: str
    stake: int


class Achievements(NamedTuple):
    """Both mappings are by a challenge's number."""

    won: dict[int, int | None]  # The best accuracy of its wins, if any has one.
    unfinished: dict[int, Unfinished]
    free_chips: int


@reads
def achievements_of(connection: Connection, player: str) -> Achievements:
    # Chips, then unfinished tries, then wins, so that a try begun or won meanwhile is still seen.
    free = select(players.c.chips - ledger.reserved()).where(players.c.id == player)
    free_chips = connection.scalar(free) or 0
    playing = select(tries.c.number, tries.c.code, tries.c.stake).filter_by(player=player)
    unfinished = {
        number: Unfinished(code, stake)
        for number, code, stake in connection.execute(playing.where(IS_UNFINISHED))
    }
    # By the whole key, or SQLite goes through all of the player's accuracies for each win.
    is_of_try = and_(
        accuracies.c.code == tries.c.code,
        accuracies.c.game == 1,
        accuracies.c.player == tries.c.player,
    )
    best = (
        select(tries.c.number, func.max(accuracies.c.accuracy))
        .select_from(tries.outerjoin(accuracies, is_of_try))
        .where(tries.c.player == player, tries.c.is_won)
        .group_by(tries.c.number)
    )
    won = {number: accuracy for number, accuracy in connection.execute(best)}  # noqa: C416
    return Achievements(won, unfinished, free_chips)


@reads
def unreviewed_wins(connection: Connection, player: str, most: int) -> list[str]:
    """Their tables' codes."""
    wins = select(tries.c.code).filter_by(player=player, is_won=True)
    wins = wins.where(~exists().where(reviews.c.code == tries.c.code))
    return list(connection.scalars(wins.order_by(tries.c.number.desc()).limit(most)))
