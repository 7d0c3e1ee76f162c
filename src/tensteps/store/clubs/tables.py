"""A club's tables and their games, which are committed with the tables' own events."""

from collections.abc import Iterable
from typing import Final

from sqlalchemy import Connection, Select, delete, exists, func, insert, select

from tensteps.game.messages.message import Message
from tensteps.store import feeds
from tensteps.store.clubs import games
from tensteps.store.clubs.members import Club, locked_club, member_ids
from tensteps.store.log.entries import Checkpoint, Event
from tensteps.store.push import outbox
from tensteps.store.push.outbox import Notice
from tensteps.store.schema import sitting, tables
from tensteps.store.schema.clubs import club_tables, members
from tensteps.table.model import TableInfo
from tensteps.table.seats.names import say_player
from tensteps.table.snapshots import info_in

MOST_LISTED: Final = 20


def note_checkpoints(connection: Connection, stored: Iterable[tuple[Event, Checkpoint]]) -> None:
    """Called once the rest of a batch's checkpoints has been written."""
    of_clubs = [(each.club, event, each) for event, each in stored if each.club]
    # Every node locks clubs in one order, and all of them before any feed.
    clubs = {id: locked_club(connection, id) for id in sorted({id for id, _, _ in of_clubs})}
    for id, event, checkpoint in of_clubs:
        if club := clubs[id]:  # A table outlives its club.
            _note(connection, club, event, checkpoint)
    for club in filter(None, clubs.values()):
        feeds.touch(connection, feeds.club_topic(club.id))


def _note(connection: Connection, club: Club, event: Event, checkpoint: Checkpoint) -> None:
    if checkpoint.status == "over":
        connection.execute(delete(club_tables).filter_by(code=event.code))
    elif not connection.scalar(select(exists().where(club_tables.c.code == event.code))):
        row = {"code": event.code, "club": club.id, "opened_at": event.at}
        connection.execute(insert(club_tables), row)
    if event.kind == "open":
        _tell_members(connection, club, info_in(checkpoint.snapshot))
    # Guests and former members can go on with rematches, but those are not the club's games.
    played = {result.player for result in checkpoint.results or ()}
    if played and played.intersection(member_ids(connection, club.id)):
        games.record_table(connection, club.id, info_in(checkpoint.snapshot))


def _tell_members(connection: Connection, club: Club, table: TableInfo) -> None:
    host = table.chairs[table.humans[0]]
    notice = Notice(
        "club_game",
        Message("notice-club-game-title", club=club.name),
        Message("notice-club-game-body", name=say_player(host.name)),
        table.at,
        table=table.code,
        club=club.id,
        sender=host.player,
    )
    outbox.enqueue(connection, member_ids(connection, club.id), notice)


def open_tables(connection: Connection, club: str) -> list[str]:
    """Snapshots, the newest first."""
    rows = _with_a_member(club).order_by(club_tables.c.opened_at.desc())
    return list(connection.scalars(rows.limit(MOST_LISTED)))


def count_waiting(connection: Connection, club: str) -> int:
    rows = _with_a_member(club).where(tables.c.status == "waiting").subquery()
    return connection.scalar(select(func.count()).select_from(rows)) or 0


def _with_a_member(club: str) -> Select[str]:
    """The club's unfinished tables at which a member sits."""
    has_member = exists().where(
        sitting.c.code == tables.c.code,
        members.c.player == sitting.c.player,
        members.c.club == club,
    )
    rows = select(tables.c.snapshot).join(club_tables, club_tables.c.code == tables.c.code)
    return rows.where(club_tables.c.club == club, has_member)
