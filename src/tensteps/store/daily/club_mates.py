"""How those who share a club with a player did on one day."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from tensteps.store.database import reads
from tensteps.store.schema import players
from tensteps.store.schema.clubs import members
from tensteps.store.schema.daily import daily_tries


class ClubMate(NamedTuple):
    id: str
    name: str
    face: str | None
    margin: int


@reads
def results(connection: Connection, player: str, date: str, most: int) -> list[ClubMate]:
    """The best first. Members and names are read as they are now, and stored with no result."""
    own, theirs = members.alias("own"), members.alias("theirs")
    mates = (
        select(theirs.c.player)
        .join(own, own.c.club == theirs.c.club)
        .where(own.c.player == player, theirs.c.player != player)
    )
    rows = (
        select(players.c.id, players.c.name, players.c.face, daily_tries.c.margin)
        .join(daily_tries)
        .filter_by(date=date, practice=False, status="finished")
        .where(daily_tries.c.player.in_(mates))
        .order_by(daily_tries.c.margin.desc(), players.c.id)
    )
    return list(map(ClubMate._make, connection.execute(rows.limit(most))))
