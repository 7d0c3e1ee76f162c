"""The notice of a turn or a nudge, and whether it is still true."""

from typing import Final

from tensteps.game.messages.message import Message, say_list
from tensteps.store.push.outbox import Notice
from tensteps.table.model import Table
from tensteps.table.play.turn_alerts import TurnAlert, person_to_move
from tensteps.table.seats.names import say_player

LIVE_TURN_LIFE: Final = 3600  # Seconds, at a table with no clock.


def turn_notice(table: Table, alert: TurnAlert) -> Notice:
    names = [say_player(chair.name) for chair in table.chairs]
    if alert.nudged_by is None:
        title = Message("notice-turn")
    else:
        title = Message("notice-nudge", name=names[alert.nudged_by])
    others = names[: alert.seat] + names[alert.seat + 1 :]
    body = Message("notice-turn-table", hand=table.in_play.hand, others=say_list(others))
    life = table.terms.clock or LIVE_TURN_LIFE
    return Notice("turn", title, body, table.at, table.code, subject=_moment(table), life=life)


def is_still_awaited(table: Table, seat: int, subject: str | None) -> bool:
    """Whether the seat's owner is to move, and has made no move since the notice."""
    return person_to_move(table) == seat and subject == _moment(table)


def _moment(table: Table) -> str:
    # Not `seq`, which also counts the table's own moves, such as a stop.
    state = table.in_play
    return f"turn:{table.code}/{table.game}/{state.hand}/{len(state.log)}"
