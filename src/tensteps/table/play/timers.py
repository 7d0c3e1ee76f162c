"""What a table will do by itself, and when. It follows from the table, so any node can do it."""

from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from tensteps.table.model import Change, Table, TableInfo, new_change
from tensteps.table.play import stopping
from tensteps.table.play.turns import awaited, deal
from tensteps.table.seats.absence import ABANDONED_AFTER, covered, leave
from tensteps.table.seats.seating import freed

DAY: Final = 24 * 3600
EMPTY_ROOM_LIFE: Final = DAY
PUBLIC_ROOM_LIFE: Final = 1800  # Shorter, so that the lobby lists few whose players have gone.
SLOW_ROOM_LIFE: Final = 30 * DAY  # Longer, since a family may take days to gather.
_PACES: Final = {"normal": 1.0, "fast": 0.3}
_PAUSES_FOR_DEAL: Final = 2  # The cards are still flying.
_PAUSES_FOR_SCORES: Final = 10  # When no human must be ready, someone may still be watching.
_CLOCKS_DIFFER_BY: Final = 2  # Seconds between nodes that are no cause for concern.


class Due(NamedTuple):
    at: float
    action: Literal["ai-move", "deal", "abandon", "expire", "rewind", "stop"]


def expiry(table: TableInfo) -> float | None:
    """When this waiting room closes, if nothing more happens in it."""
    if table.status != "waiting":
        return None
    if table.terms.public:
        return table.at + PUBLIC_ROOM_LIFE
    return table.at + (SLOW_ROOM_LIFE if table.terms.is_slow else EMPTY_ROOM_LIFE)


def next_due(table: Table, ai_delay: float) -> Due | None:
    if table.status != "playing":
        at = expiry(table)
        return None if at is None else Due(at, "expire")
    if table.is_rewound:
        return Due(0, "rewind")
    due = None if table.pause else _due_in_play(table, ai_delay)
    stop_at = stopping.carried_at(table)
    return due if stop_at is None or (due and due.at < stop_at) else Due(stop_at, "stop")


def _due_in_play(table: Table, ai_delay: float) -> Due | None:
    in_hand = table.in_play.in_hand
    if not awaited(table):
        pause = ai_delay * _PACES[table.terms.pace]
        if in_hand:
            pauses = 1 if table.in_play.log else _PAUSES_FOR_DEAL
            return Due(table.moved_at + pause * pauses, "ai-move")
        pauses = _PAUSES_FOR_DEAL if table.terms.is_slow else _PAUSES_FOR_SCORES
        return Due(table.since + pause * pauses, "deal")
    if clock := table.clock:
        return Due(table.since + clock, "ai-move" if in_hand else "deal")
    if table.terms.stake or table.terms.public:
        return Due(table.human_at + ABANDONED_AFTER, "abandon")
    return None


def due_by(table: Table, now: float, ai_delay: float) -> Due | None:
    due = next_due(table, ai_delay)
    return due if due and due.at <= now else None


def put_back(table: Table, now: float) -> Table | None:
    """The table with its waits begun now, if a clock that was ahead began them in the future.

    The long waits are left alone: a clock that is wrong by years must not end them.
    """
    if max(table.since, table.moved_at) <= now + _CLOCKS_DIFFER_BY:
        return None
    return replace(table, since=min(table.since, now), moved_at=min(table.moved_at, now))


def lapse(table: Table, now: float, due: Due) -> Change:
    """Any due action but an AI move, which needs time to think."""
    if due.action == "deal":
        return deal(table, now)
    if due.action == "stop":
        return stopping.stop(table, now)
    if due.action == "rewind":
        return new_change(replace(table, since=now, moved_at=now), now, "rewind")
    if due.action == "abandon" and table.is_set_game:
        # Its stake must be settled, and what a stand-in won would be credited to the player.
        return leave(table, now, table.chairs[table.humans[0]].identity)
    if due.action == "abandon":
        return new_change(covered(table, table.humans), now, "abandon")
    if table.game > 1:
        # The seats are kept, as if no rematch had been called, so that one can be called again.
        table = replace(table.with_all_chairs(ready=False, key=None, asker=None), status="over")
        return new_change(table, now, "expire")
    for seat in table.humans:
        table = freed(table, seat)
    return new_change(replace(table, status="over", host=None), now, "expire")
