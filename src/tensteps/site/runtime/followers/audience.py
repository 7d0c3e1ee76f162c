"""Who is following a table, here and on other nodes, and telling them what happens at it."""

import logging
from time import monotonic
from typing import Final, Protocol

from msgspec import UNSET

from tensteps.store.engines.announcements import Present
from tensteps.table.model import Table
from tensteps.table.protocol.edits import Edit, can_edit, whole_frame
from tensteps.table.protocol.frames import PresenceFrame
from tensteps.table.protocol.table_view import unseated
from tensteps.table.seats.latecomers import own_request, say_why_closed
from tensteps.text.catalogue import Language

REPORT_LIFE: Final = 25  # Seconds for which another node's report of who is connected holds.

logger = logging.getLogger(__name__)


class Follower(Protocol):
    player: str | None
    token: str  # Its hash.
    language: Language
    is_busy: bool  # At another game, from which the page will call its player back.

    def send(self, frame: bytes) -> None:
        """Never waits: a slow follower must not hold a table up."""

    def drop(self) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.followers: dict[Follower, int | None] = {}  # And the seat of each.
        self.connected: list[int] = []
        self.busy: list[int] = []  # Those of them that are connected only from another game.
        self._hidden: set[Follower] = set()  # Whose pages have said that they are out of sight.
        self._elsewhere: dict[str, tuple[Present, float]] = {}

    @property
    def here(self) -> list[int]:
        """The seats that are followed on this node."""
        return sorted({seat for seat in self.followers.values() if seat is not None})

    @property
    def hidden_here(self) -> list[int]:
        """Those of them at which nobody is looking."""
        seen = {seat for follower, seat in self.followers.items() if follower not in self._hidden}
        return [seat for seat in self.here if seat not in seen]

    @property
    def busy_here(self) -> list[int]:
        """Those of them that are followed only from another game."""
        attending = {seat for follower, seat in self.followers.items() if not follower.is_busy}
        return [seat for seat in self.here if seat not in attending]

    def is_looking(self, player: str) -> bool:
        """Whether this player has the table in sight, through this node."""
        return any(each.player == player and each not in self._hidden for each in self.followers)

    def is_looking_elsewhere(self, seat: int | None) -> bool:
        reports = (report for report, _ in self._elsewhere.values())
        return any(seat in report.seats and seat not in report.hidden for report in reports)

    def set_hidden(self, follower: Follower, is_hidden: bool) -> bool:
        """True if that is a change."""
        if is_hidden == (follower in self._hidden):
            return False
        self._hidden ^= {follower}
        return True

    def set_language(
        self, follower: Follower, language: Language, table: Table, now: float
    ) -> None:
        """The follower keeps its socket, so nobody sees it leave."""
        if language is not follower.language:
            follower.language = language
            self._show_whole(follower, table, now)

    def add(self, follower: Follower, table: Table, now: float) -> None:
        self.followers[follower] = table.seat_of(follower.player)
        self.recount(but=follower)
        self._show_whole(follower, table, now)

    def remove(self, follower: Follower) -> None:
        del self.followers[follower]
        self._hidden.discard(follower)
        self.recount()

    def note_report(self, node: str, report: Present) -> bool:
        """Note which seats are connected to another node. True if this is its first report."""
        is_new = node not in self._elsewhere
        self._elsewhere[node] = (report, monotonic() + REPORT_LIFE)
        self.recount()
        return is_new

    def recount(self, but: Follower | None = None) -> None:
        now = monotonic()
        self._elsewhere = {node: said for node, said in self._elsewhere.items() if said[1] > now}
        reports = [(self.here, self.busy_here)]
        reports += ((report.seats, report.busy) for report, _ in self._elsewhere.values())
        connected = sorted({seat for seats, _ in reports for seat in seats})
        attending = {seat for seats, busy in reports for seat in seats if seat not in busy}
        busy = [seat for seat in connected if seat not in attending]
        if (connected, busy) != (self.connected, self.busy):
            self.connected, self.busy = connected, busy
            for follower in self.followers.keys() - {but}:
                follower.send(follower.language.json(PresenceFrame(connected, busy or UNSET)))

    def show(self, before: Table, after: Table, now: float) -> bool:
        """Bring every follower from one moment to the next. True if any may have changed seat."""
        try:
            return self._show_change(before, after, now)
        except Exception:
            # The change is stored, and no fault in showing it may undo or stop the game.
            logger.exception("Table %s: a change could not be shown", after.code)
            self.show_afresh(after, now)
            return True

    def show_afresh(self, table: Table, now: float) -> None:
        self.followers = {follower: table.seat_of(follower.player) for follower in self.followers}
        self.recount()
        for follower in self.followers:
            self._show_whole(follower, table, now)

    def _show_whole(self, follower: Follower, table: Table, now: float) -> None:
        try:
            frame = whole_frame(table, follower.player, now, self.connected, self.busy)
            follower.send(follower.language.json(frame))
        except Exception:
            logger.exception("Table %s could not be shown", table.code)
            follower.drop()

    def _show_change(self, before: Table, after: Table, now: float) -> bool:
        edit = Edit(before, after, now) if self.followers and can_edit(before, after) else None
        reseated = False
        # Followers who are told the same share one frame.
        edits: dict[tuple[Language, int | None], bytes] = {}
        wholes: dict[tuple[Language, int | None, object], bytes] = {}
        same_people = before.chairs is after.chairs and before.latecomers is after.latecomers
        for follower, old in self.followers.items():
            player, language = follower.player, follower.language
            seat = old if same_people else after.seat_of(player)
            same_reason = same_people or _own_part(before, player) == _own_part(after, player)
            if edit and seat == old and same_reason:
                if (language, seat) not in edits:
                    edits[language, seat] = language.json(edit.frame(seat))
                follower.send(edits[language, seat])
            else:
                reseated |= seat != old
                self.followers[follower] = seat
                if (told := (language, seat, _own_part(after, player))) not in wholes:
                    frame = whole_frame(after, player, now, self.connected, self.busy)
                    wholes[told] = language.json(frame)
                follower.send(wholes[told])
        if reseated:
            self.recount()
        return reseated


def _own_part(table: Table, player: str | None) -> object:
    """What a watcher is told that other watchers are not. No edit carries it."""
    return unseated(table, player), own_request(table, player), say_why_closed(table, player)
