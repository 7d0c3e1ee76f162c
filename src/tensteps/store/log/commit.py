"""Committing a batch: insert each event whose number is free, then its checkpoint and timer."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

from msgspec import UNSET
from sqlalchemy import Connection, Table, delete, select, update

from tensteps.store import ledger
from tensteps.store.clubs.tables import note_checkpoints
from tensteps.store.database import by_driver, writes
from tensteps.store.engines import announcements
from tensteps.store.log.entries import (
    Checkpoint,
    Entry,
    Event,
    PlayerGone,
    Result,
    RevConflict,
    Unfunded,
)
from tensteps.store.player_locks import existing_players, lock_players
from tensteps.store.push import outbox
from tensteps.store.schema import (
    HALTED,
    HOUSE,
    events,
    games,
    hands,
    reserves,
    results,
    sitting,
    tables,
    timers,
)
from tensteps.store.talk.erasure import forget_private_talk

Row = Sequence[object]  # In the order of its table's columns.


def append(connection: Connection, batch: list[Entry], node: str) -> list[Exception | None]:
    # Every node takes its locks in one order, events and then accounts, so none can deadlock.
    first = {entry.event[:2]: entry for entry in reversed(batch)}
    claimed = _claim(connection, [first[key].event for key in sorted(first)])
    entries = [first[code, rev] for code, rev in claimed]
    outcomes: dict[int, Exception | None] = dict.fromkeys(map(id, entries))

    checkpoints = [(entry, entry.checkpoint) for entry in entries if entry.checkpoint]
    if accounts := {each for _, checkpoint in checkpoints for each in _accounts_in(checkpoint)}:
        lock_players(connection, accounts)
    for entry, checkpoint in checkpoints:
        outcomes[id(entry)] = _checkpoint(connection, entry.event, checkpoint)
    stored = [(entry.event, each) for entry, each in checkpoints if not outcomes[id(entry)]]
    note_checkpoints(connection, stored)

    entries = [entry for entry in entries if not outcomes[id(entry)]]
    _set_timers(connection, entries)
    _enqueue_notices(connection, entries)
    announcements.announce(
        connection, node, [announcements.Moved(*entry.event[:2]) for entry in entries]
    )
    return [outcomes[id(entry)] if id(entry) in outcomes else RevConflict() for entry in batch]


@writes
def halt(connection: Connection, code: str, at: float, stuck_at: int | None = None) -> None:
    """Close a table and release its reserves, unless it has an event after `stuck_at`.

    What it stored is kept as it is, so that it can be resumed.
    """
    latest = select(events).filter_by(code=code).order_by(events.c.rev.desc()).limit(1)
    last = connection.execute(latest).one()
    event = Event(code, (stuck_at or last.rev) + 1, last.game, at, "halt", None, None)
    if not _claim(connection, [event]):
        return  # Another node has continued it.
    closed = {"rev": event.rev, "status": HALTED, "listed_at": None}
    connection.execute(update(tables).filter_by(code=code).values(closed))
    for table in (reserves, timers, sitting):
        connection.execute(delete(table).filter_by(code=code))


def _claim(connection: Connection, wanted: list[Event]) -> Sequence[Any]:
    """Insert these events. Returns the code and rev of those whose number was still free."""
    return _insert(connection, events, wanted, "ON CONFLICT DO NOTHING RETURNING code, rev")


def _accounts_in(checkpoint: Checkpoint) -> Iterator[str]:
    """The accounts to lock: their chips may move, or they must not be deleted meanwhile."""
    yield from checkpoint.sitting or ()
    yield from (result.player for result in checkpoint.results or ())
    if chips := checkpoint.chips:
        yield from (HOUSE, *chips.payments, *chips.reserves)


def _refusal(connection: Connection, code: str, checkpoint: Checkpoint) -> Exception | None:
    gone = checkpoint.sitting and checkpoint.sitting - existing_players(
        connection, checkpoint.sitting
    )
    # A deleted player who already has a seat must not block the table.
    if gone and gone - set(connection.scalars(select(sitting.c.player).filter_by(code=code))):
        return PlayerGone()
    chips = checkpoint.chips
    if chips and chips.is_new and (player := ledger.short_of(connection, chips.reserves)):
        return Unfunded(player)
    return next(filter(None, (each.refusal(connection) for each in checkpoint.attachments)), None)


def _checkpoint(connection: Connection, event: Event, checkpoint: Checkpoint) -> Exception | None:
    code, game = event.code, event.game
    if refusal := _refusal(connection, code, checkpoint):
        connection.execute(delete(events).filter_by(code=code, rev=event.rev))
        return refusal
    if chips := checkpoint.chips:
        ledger.post(connection, chips.payments, chips.reason, event.at, code)
        ledger.hold(connection, code, chips.reserves)
    listed_at = event.at if checkpoint.listed else None
    row = (code, event.rev, checkpoint.status, listed_at, checkpoint.snapshot)
    _insert(connection, tables, [row], _or_update(tables, "rev", "status", "listed_at", "snapshot"))
    if checkpoint.goes_public:
        forget_private_talk(connection, code)
    if checkpoint.sitting is not None:
        connection.execute(delete(sitting).filter_by(code=code))
        _insert(connection, sitting, [(code, player) for player in checkpoint.sitting])
    if checkpoint.dealt:
        _insert(connection, hands, [(code, game, *checkpoint.dealt)])
    if checkpoint.results is not None:
        _insert(connection, games, [(code, game, checkpoint.snapshot)])
        _insert(connection, results, _of_known_players(connection, checkpoint.results))
    for attachment in checkpoint.attachments:
        attachment.write(connection)
    return None


def _of_known_players(connection: Connection, found: list[Result]) -> list[Result]:
    known = existing_players(connection, [result.player for result in found])
    return [result for result in found if result.player in known]


def _set_timers(connection: Connection, entries: list[Entry]) -> None:
    dues = {entry.event.code: entry.due for entry in entries if entry.due is not UNSET}
    if stopped := [code for code, due in dues.items() if due is None]:
        connection.execute(delete(timers).where(timers.c.code.in_(stopped)))
    if started := [(code, due) for code, due in dues.items() if due is not None]:
        _insert(connection, timers, started, _or_update(timers, "due"))


def _enqueue_notices(connection: Connection, entries: list[Entry]) -> None:
    if notices := [each for entry in entries for each in entry.notices]:
        subscribed = outbox.subscribed(connection, [player for player, _ in notices])
        for player, notice in notices:
            if player in subscribed:
                outbox.enqueue(connection, [player], notice)


def _insert(
    connection: Connection, table: Table, rows: Sequence[Row], then: str = ""
) -> Sequence[Any]:
    """One statement for all the rows, in SQL that both databases accept."""
    if not rows:
        return ()
    start, marks = _insert_parts(table, connection.dialect.name)
    sql = f"{start} {', '.join([marks] * len(rows))} {then}"
    return by_driver(connection, sql, tuple(chain.from_iterable(rows)))


@cache
def _insert_parts(table: Table, dialect: str) -> tuple[str, str]:
    names = table.columns.keys()
    marks = ["?" if dialect == "sqlite" else "%s"] * len(names)
    return f"INSERT INTO {table.name} ({', '.join(names)}) VALUES", f"({', '.join(marks)})"


@cache
def _or_update(table: Table, *names: str) -> str:
    key = ", ".join(table.primary_key.columns.keys())
    changes = ", ".join(f"{name} = excluded.{name}" for name in names)
    return f"ON CONFLICT ({key}) DO UPDATE SET {changes}"
