"""The notice that a game over days has ended. It takes the place of that of the last turn."""

from tensteps.game.messages.message import Message, say_list
from tensteps.store.push.outbox import Notice
from tensteps.table.model import Change, Table
from tensteps.table.play.turns import BY_HUMAN
from tensteps.table.seats.names import say_player


def end_notices(before: Table | None, change: Change) -> tuple[tuple[str, Notice], ...]:
    """For everyone who still has a seat, but whoever made the last move."""
    table = change.table
    if not (table.terms.is_slow and table.status == "over" and before and before.status != "over"):
        return ()
    mover = change.seat if change.kind == BY_HUMAN else None
    return tuple(
        (chair.identity, _end_notice(table, seat))
        for seat, chair in enumerate(table.chairs)
        if chair.is_owned and seat != mover
    )


def is_of_the_end(table: Table, subject: str | None) -> bool:
    return subject == _end(table)


def _end_notice(table: Table, seat: int) -> Notice:
    others = [say_player(chair.name) for at, chair in enumerate(table.chairs) if at != seat]
    body = Message("notice-ended-table", others=say_list(others))
    return Notice("turn", Message("notice-ended"), body, table.at, table.code, subject=_end(table))


def _end(table: Table) -> str:
    return f"end:{table.code}/{table.game}"
