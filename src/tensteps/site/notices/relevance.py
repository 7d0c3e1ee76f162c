"""Whether a notice that has fallen due should still be sent."""

from typing import Literal

from tensteps.site.notices.endings import is_of_the_end
from tensteps.site.notices.turns import is_still_awaited
from tensteps.site.runtime.followers.feeds import Feeds
from tensteps.site.runtime.rooms import Rooms
from tensteps.store.feeds import club_topic
from tensteps.store.push.claims import Claimed
from tensteps.table.model import Table
from tensteps.table.refusals import NotFound, NotNow

Verdict = Literal["send", "drop", "put-off"]


async def verdict_on(notice: Claimed, rooms: Rooms, feeds: Feeds) -> Verdict:
    if notice.is_muted or (notice.club and not notice.club_code):
        return "drop"
    if notice.club and notice.player in feeds.here(club_topic(notice.club)):
        return "drop"
    if notice.code is None:
        return "send"
    try:
        room = await rooms.at(notice.code)
        await room.connected()  # Other nodes say who is there.
        table = await room.current()
    except (NotFound, NotNow):  # It has been dropped, or halted.
        return "drop"
    if not _is_news(notice, table):
        return "drop"
    if notice.kind == "turn" and table.pause:
        return "put-off"
    audience, seat = room.audience, table.seat_of(notice.player)
    if not (audience.is_looking(notice.player) or audience.is_looking_elsewhere(seat)):
        return "send"
    # Someone who leaves a slow table without moving would otherwise never be told.
    is_to_move = notice.kind == "turn" and not is_of_the_end(table, notice.subject)
    return "put-off" if is_to_move and table.terms.is_slow else "drop"


def _is_news(notice: Claimed, table: Table) -> bool:
    seat = table.seat_of(notice.player)
    if notice.kind == "club_game":
        return seat is None and table.status != "over"
    if seat is None:
        return False
    if notice.kind == "turn":
        return is_of_the_end(table, notice.subject) or is_still_awaited(table, seat, notice.subject)
    return not (table.terms.is_slow and table.chairs[seat].covered)
