"""A club's all-time table and head-to-heads: running totals that games add to or take from."""

from collections.abc import Iterable
from itertools import permutations
from operator import attrgetter
from typing import Final, NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, and_, delete, exists, func, select, text

from tensteps.store.database import reads
from tensteps.store.schema import players
from tensteps.store.schema.clubs import club_pairs, club_standings, members
from tensteps.table.club_games import Finisher

MOST_ROWS: Final = 100  # Read at once: the members, then whoever has played most.

_ADD_TO_STANDING = text(
    "INSERT INTO club_standings (club, who, player, name, is_ai, games, wins)"
    " VALUES (:club, :who, :player, :name, :is_ai, :games, :wins)"
    " ON CONFLICT (club, who) DO UPDATE SET name = excluded.name,"
    " games = club_standings.games + excluded.games, wins = club_standings.wins + excluded.wins"
)
_ADD_TO_PAIR = text(
    "INSERT INTO club_pairs (club, who, rival, games, ahead, behind)"
    " VALUES (:club, :who, :rival, :games, :ahead, :behind)"
    " ON CONFLICT (club, who, rival) DO UPDATE SET games = club_pairs.games + excluded.games,"
    " ahead = club_pairs.ahead + excluded.ahead, behind = club_pairs.behind + excluded.behind"
)
_NAME = func.coalesce(players.c.name, club_standings.c.name).label("name")


class Standing(NamedTuple):
    who: str
    name: str
    player: str | None
    face: str | None
    is_ai: bool
    is_member: bool
    games: int
    wins: int


class Pair(NamedTuple):
    who: str
    name: str
    games: int
    ahead: int
    behind: int


def add_to_standing(connection: Connection, club: str, of: Finisher, games: int, wins: int) -> None:
    row = {"club": club, "who": of.who, "player": of.player, "name": of.name, "is_ai": of.is_ai}
    connection.execute(_ADD_TO_STANDING, row | {"games": games, "wins": wins})


def count(connection: Connection, club: str, finishers: Iterable[Finisher], step: int) -> None:
    """Add a game to a locked club's totals or, with a `step` of -1, take it back."""
    # Someone who had two seats in a game counts once, by the better of them.
    worst_first = sorted(finishers, key=attrgetter("rank"), reverse=True)
    counted = {each.who: each for each in worst_first if each.who}
    for each in counted.values():
        add_to_standing(connection, club, each, games=step, wins=step * each.has_won)
    pairs = [
        {"club": club, "who": one.who, "rival": rival.who, "games": step}
        | {"ahead": step * one.is_ahead_of(rival), "behind": step * rival.is_ahead_of(one)}
        for one, rival in permutations(counted.values(), 2)
    ]
    if pairs:
        connection.execute(_ADD_TO_PAIR, pairs)
    if step < 0:
        for table in (club_standings, club_pairs):
            emptied = delete(table).filter_by(club=club, games=0)
            connection.execute(emptied.where(table.c.who.in_(counted)))


def all_time(connection: Connection, club: str) -> list[Standing]:
    """Most wins first, then members, and then fewest games."""
    row = club_standings.c
    belongs = exists().where(members.c.club == row.club, members.c.player == row.player)
    rows = (
        select(row.who, _NAME, row.player, players.c.face, row.is_ai, belongs, row.games, row.wins)
        .outerjoin(players, players.c.id == row.player)
        .where(row.club == club)
        .order_by(belongs.desc(), row.games.desc(), row.who)
    )
    found = map(Standing._make, connection.execute(rows.limit(MOST_ROWS)))
    return sorted(found, key=_rank)


def _rank(standing: Standing) -> tuple[int, bool, int, str]:
    name = normalize("NFD", standing.name)  # So Émile comes among the Es, and not after Zoe.
    return -standing.wins, not standing.is_member, standing.games, name


@reads
def head_to_heads(connection: Connection, club: str, who: str) -> list[Pair]:
    """Against each rival, the most often met first."""
    pair, rival = club_pairs.c, club_standings.c
    rows = (
        select(pair.rival, _NAME, pair.games, pair.ahead, pair.behind)
        .select_from(club_pairs)
        .join(club_standings, and_(rival.club == pair.club, rival.who == pair.rival))
        .outerjoin(players, players.c.id == rival.player)
        .where(pair.club == club, pair.who == who)
        .order_by(pair.games.desc(), _NAME)
    )
    return list(map(Pair._make, connection.execute(rows.limit(MOST_ROWS))))
