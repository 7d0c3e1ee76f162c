"""Finding and dropping unplayed tables and idle guests. Each write checks its rows again."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, Select, Table, delete, exists, select, tuple_, update

from tensteps.store import ledger, schema
from tensteps.store.database import reads, writes
from tensteps.store.player_locks import lock_players
from tensteps.store.schema import (
    HOUSE,
    events,
    games,
    hands,
    players,
    reserves,
    results,
    sitting,
    tables,
    timers,
    tokens,
)
from tensteps.store.talk import erasure as talk

MOST_EVENTS: Final = 1000  # Dropped in one transaction.
SNAPSHOTS_AT_ONCE: Final = 100
# The columns whose mention of a guest keeps them. Every guest has tokens and ledger lines, and a
# key that is deleted with its player is no reason to keep one.
_LINKS_TO_PLAYERS: Final = [
    key.parent
    for table in schema.metadata.sorted_tables
    for key in table.foreign_keys
    if key.references(players) and not key.ondelete and table not in (tokens, schema.ledger)
]


@writes
def is_clock_trusted(connection: Connection, now: float, longest_gap: float, pause: float) -> bool:
    """False for `pause` seconds after the clock has jumped further than `longest_gap`.

    The house's `seen_at` holds the time of the last clean-up, or the end of such a pause.
    """
    ledger.lock(connection, [])
    last = connection.scalar(select(players.c.seen_at).filter_by(id=HOUSE)) or now
    if now < last <= now + pause:
        return False
    has_jumped = now - last > longest_gap
    house = update(players).filter_by(id=HOUSE)
    connection.execute(house.values(seen_at=now + pause if has_jumped else now))
    return not has_jumped


def _unplayed(closed_before: float) -> Select[str]:
    last_event = (events.c.code == tables.c.code, events.c.rev == tables.c.rev)
    return select(tables.c.code).where(
        tables.c.status == "over",
        ~exists().where(games.c.code == tables.c.code),
        ~exists().where(hands.c.code == tables.c.code),
        select(events.c.at).where(*last_event).scalar_subquery() < closed_before,
    )


@reads
def unplayed_tables(
    connection: Connection, closed_before: float, after: str, most: int
) -> list[str]:
    """In order of code, those that closed without ever having had a game."""
    rows = _unplayed(closed_before).where(tables.c.code > after).order_by(tables.c.code)
    return list(connection.scalars(rows.limit(most)))


@reads
def is_unplayed(connection: Connection, code: str, closed_before: float) -> bool:
    return connection.scalar(_unplayed(closed_before).where(tables.c.code == code)) is not None


@writes
def drop_tables(connection: Connection, codes: Sequence[str], closed_before: float) -> bool:
    """Drop unplayed tables. False if they have so many events that another call is needed."""
    rows = _unplayed(closed_before).where(tables.c.code.in_(codes)).order_by(tables.c.code)
    codes = connection.scalars(rows.with_for_update()).all()
    # Until a table goes, its first event keeps its code taken, and its last says when it closed.
    between = (
        select(events.c.code, events.c.rev)
        .join(tables, tables.c.code == events.c.code)
        .where(tables.c.code.in_(codes), events.c.rev > 1, events.c.rev < tables.c.rev)
        .limit(MOST_EVENTS)
    )
    some = delete(events).where(tuple_(events.c.code, events.c.rev).in_(between))
    if connection.execute(some).rowcount == MOST_EVENTS:
        return False
    talk.forget_tables(connection, codes)
    for table in (events, timers, sitting, tables):
        connection.execute(delete(table).where(table.c.code.in_(codes)))
    return True


def _idle(seen_before: float) -> Select[str]:
    lines = schema.ledger.c
    return select(players.c.id).where(
        players.c.seen_at < seen_before,
        players.c.id != HOUSE,
        players.c.login.is_(None),
        *(~exists().where(each.c.player == players.c.id) for each in (results, sitting, reserves)),
        *(~exists().where(link == players.c.id) for link in _LINKS_TO_PLAYERS),
        ~exists().where(lines.account == players.c.id, lines.reason != "grant"),
    )


@reads
def idle_guests(connection: Connection, seen_before: float, most: int) -> list[str]:
    """Those with no sign-in name, result, seat, club, message or pad, and unmoved chips."""
    return list(connection.scalars(_idle(seen_before).limit(most)))


@reads
def named_in_snapshots(
    connection: Connection, table: Table, ids: frozenset[str], after: Sequence[object]
) -> tuple[set[str], Sequence[object]]:
    """Which ids are in the next few snapshots of `tables` or `games`, and the last one's key.

    The key is empty at the start and at the end. Snapshots are searched as text, so that one that
    is damaged, or from a later release, counts too.
    """
    key = table.primary_key.columns
    page = select(table.c.snapshot, *key).order_by(*key).limit(SNAPSHOTS_AT_ONCE)
    rows = connection.execute(page.where(tuple_(*key) > tuple(after)) if after else page).all()
    named = {id for row in rows for id in ids.intersection(row.snapshot.split('"'))}
    return named, rows[-1][1:] if rows else ()


@writes
def keep_guests(connection: Connection, ids: Sequence[str]) -> None:
    """Clear `seen_at`, so that clean-up passes over these guests until their next visit."""
    lock_players(connection, ids)
    connection.execute(update(players).where(players.c.id.in_(ids)).values(seen_at=None))


@writes
def drop_guests(connection: Connection, ids: Sequence[str], seen_before: float) -> int:
    """Returns how many were still idle, and so have gone."""
    ledger.lock(connection, ids)
    ids = connection.scalars(_idle(seen_before).where(players.c.id.in_(ids))).all()
    ledger.undo_grants(connection, ids)
    connection.execute(delete(tokens).where(tokens.c.player.in_(ids)))
    connection.execute(delete(players).where(players.c.id.in_(ids)))
    return len(ids)
