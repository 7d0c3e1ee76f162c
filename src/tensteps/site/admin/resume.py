"""For the operator: putting a halted table back in play, where it stood."""

from collections.abc import Mapping

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.site.runtime import loading
from tensteps.site.runtime.log_entries import entry_to_resume
from tensteps.store import players
from tensteps.store.database import Database
from tensteps.store.log.entries import PlayerGone, RevConflict, Unfunded
from tensteps.store.log.writer import Log
from tensteps.store.maintenance import halted
from tensteps.store.tables import History
from tensteps.table import chips
from tensteps.table.model import Player, Table, new_change
from tensteps.table.play import timers
from tensteps.table.refusals import NotFound, NotNow, player_gone
from tensteps.table.seats import absence, account_changes
from tensteps.table.snapshots import Damaged, info_in


async def resume(database: Database, code: str, now: float) -> None:
    """Safe while servers run: none of them writes to a halted table."""
    table = await _as_halted(database, code)
    ids = [chair.player for chair in table.chairs if chair.player]
    table = _with_present_players(table, await players.with_ids(database, ids))
    if table.status != "over" and not table.humans:
        raise NotNow("deserted", Message("refused-deserted"))
    table = replace(table, since=now, moved_at=now, human_at=now)
    change = new_change(table, now, "resume")
    # No AI delay, so that the next sweep acts at once.
    entry = entry_to_resume(change, timers.next_due(change.table, ai_delay=0))
    try:
        await Log(database, "resume").append(entry)
    except RevConflict:
        raise NotNow("busy", Message("refused-resumed-already")) from None
    except PlayerGone:
        raise player_gone() from None
    except Unfunded as short:
        needed = chips.reserves(table)[short.player]
        seat = table.own_seat(short.player)
        message = Message("refused-seat-has-too-few-chips", seat=seat, needed=needed)
        raise NotNow("not-enough-chips", message) from None


async def _as_halted(database: Database, code: str) -> Table:
    if (found := await halted.snapshot(database, code)) is None:
        raise NotFound("no-such-table", Message("refused-no-halted-table"))
    snapshot, last = found
    try:
        moves = await halted.events_after(database, code, info_in(snapshot).rev)
        return replace(await loading.latest(History(snapshot, moves)), rev=last)
    except Damaged as damage:
        raise NotNow("halted", Message("refused-damaged", cause=str(damage))) from None


def _with_present_players(table: Table, present: Mapping[str, Player]) -> Table:
    """Apply the changes and deletions of accounts that the table missed while halted."""
    for seat in table.humans if table.status != "over" else ():
        if player := present.get(table.chairs[seat].identity):
            table = account_changes.brought_up_to_date(table, seat, player)
        else:
            table = absence.vacated(chips.released(table, seat), seat)
    return replace(table, latecomers=())  # They can ask again, as they are now.
