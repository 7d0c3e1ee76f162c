"""A table's changes as entries for the store."""

from collections.abc import Callable

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from tensteps.game.position import write_position
from tensteps.site.challenges import attachments as challenges
from tensteps.site.daily import attachments as daily
from tensteps.site.notices.endings import end_notices
from tensteps.site.notices.turns import turn_notice
from tensteps.store.log.entries import Attachment, Checkpoint, Chips, Entry, Event, Result
from tensteps.table import chips
from tensteps.table.model import Change, Table
from tensteps.table.play.timers import Due
from tensteps.table.play.turn_alerts import turn_alert
from tensteps.table.play.turns import BY_AI, BY_HUMAN, READY
from tensteps.table.snapshots import write_snapshot


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def entry_for(before: Table | None, change: Change, old_due: Due | None, due: Due | None) -> Entry:
    after = change.table
    event = Event(after.code, after.rev, after.game, after.at, *change[1:])
    is_move = change.kind in (BY_HUMAN, BY_AI)
    replayable = change.kind == READY or (is_move and after.state and after.state.in_hand)
    if before and before.is_rewound:
        replayable = False  # Loading would take it back too.
    return Entry(
        event,
        due=UNSET if due == old_due else due.at if due else None,
        checkpoint=None if replayable else _checkpoint(before, after, change.kind),
        notices=end_notices(before, change),
    )


def with_turn_notice(
    entry: Entry, before: Table, after: Table, is_looking: Callable[[str], bool]
) -> Entry:
    """Whoever is now awaited gets a notice, unless they are looking at a live table."""
    alert = turn_alert(before, after)
    if alert and (after.terms.is_slow or not is_looking(alert.player)):
        return replace(entry, notices=((alert.player, turn_notice(after, alert)),))
    return entry


def entry_to_resume(change: Change, due: Due | None) -> Entry:
    """Halting took the table's seats, timer and reserves away, so all are written anew."""
    entry = entry_for(None, change, None, due)
    assert entry.checkpoint
    reserved = Chips({}, "place", chips.reserves(change.table), is_new=True)
    return replace(entry, checkpoint=replace(entry.checkpoint, chips=reserved))


def _checkpoint(before: Table | None, after: Table, kind: str) -> Checkpoint:
    has_room = after.status == "waiting" and any(chair.is_free for chair in after.chairs)
    sitting = _sitting(after)
    checkpoint = Checkpoint(
        write_snapshot(after),
        after.status,
        listed=after.terms.public and has_room,
        sitting=None if before and _sitting(before) == sitting else sitting,
        club=after.club,
        goes_public=bool(before and not before.terms.public and after.terms.public),
        attachments=_attachments(before, after),
    )
    if before is None and kind == "start":  # A set game, which has had no waiting room.
        before = replace(after, unsettled=())
    if before is None or after.state is None or before.status == "over":
        return checkpoint
    state = after.state
    return replace(
        checkpoint,
        chips=_chips(before, after, kind),
        dealt=(state.hand, _json(write_position(state))) if kind in ("start", "deal") else None,
        results=_results(after) if after.status == "over" else None,
    )


def _attachments(before: Table | None, after: Table) -> tuple[Attachment, ...]:
    if not after.is_set_game:
        return ()
    return (*challenges.attachments(before, after), *daily.attachments(before, after))


def _sitting(table: Table) -> frozenset[str]:
    """The players whose changes of name, and whose going, the table must hear of."""
    owners = [chair.player for chair in table.chairs if chair.player and not chair.left]
    latecomers = [each.player for each in table.waiting]
    return frozenset(() if table.status == "over" else owners + latecomers)


def _chips(before: Table, after: Table, kind: str) -> Chips | None:
    if after.unsettled == before.unsettled:
        return None
    had = {chair.player: chair.chips for chair in before.chairs}  # A start may drop seats.
    payments = {
        chair.player: chair.chips - had[chair.player]
        for chair in after.chairs
        if chair.player and chair.chips != had[chair.player]
    }
    reserves = chips.reserves(after)
    return Chips(payments, "leave" if kind == "leave" else "place", reserves, kind == "start")


def _results(table: Table) -> list[Result]:
    assert table.result
    return [
        Result(
            table.code,
            table.game,
            player,
            table.at,
            seats=len(table.chairs),
            place=finish.place,
            chips=chair.chips,
            left_early=chair.left_early or player != chair.player,
            no_win=finish.no_win if player == chair.player else None,
        )
        for chair, finish in zip(table.chairs, table.result, strict=True)
        for player in (chair.player, *(holder.player for holder in chair.earlier))
        if player
    ]
