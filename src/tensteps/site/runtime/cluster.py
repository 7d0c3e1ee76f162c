"""Keeping up with other nodes. Their announcements can be lost, so the log is re-read too."""

from typing import Final

from tensteps.site.runtime.node import Node
from tensteps.site.runtime.rooms import Rooms
from tensteps.store import tables
from tensteps.store.engines import announcements

REREAD_EVERY: Final = 2  # Seconds.
REPORT_EVERY: Final = 10


class Cluster:
    def __init__(self, node: Node, rooms: Rooms) -> None:
        self._node = node
        self._rooms = rooms.loaded
        self._headcount = rooms.headcount

    def start(self) -> None:
        self._node.repeat(self._listen, every=1)
        self._node.repeat(self._reread, REREAD_EVERY)
        self._node.repeat(self._report_presence, REPORT_EVERY)
        self._node.repeat(self._headcount.report, REPORT_EVERY)
        self._node.repeat(self._node.feeds.reread, REREAD_EVERY)
        self._node.repeat(self._node.feeds.report_presence, REPORT_EVERY)

    async def _listen(self) -> None:
        async for sender, items in announcements.listen(self._node.database, self._ask_who_is_here):
            for item in items if sender != self._node.name else ():
                self._note(sender, item)

    def _ask_who_is_here(self) -> None:
        node = self._node
        node.spawn(announcements.tell(node.database, node.name, [announcements.Listening()]))

    def _note(self, sender: str, item: announcements.Item) -> None:
        match item:
            case announcements.Moved(code, rev):
                self._catch_up(code, rev)
            case announcements.Present(code):
                if (room := self._rooms.get(code)) and room.audience.note_report(sender, item):
                    room.tell_presence()  # A new node has yet to learn who is here.
            case announcements.Touched(topic, rev):
                self._node.feeds.note_rev(topic, rev)
            case announcements.Following():
                self._node.feeds.note_report(sender, item)
            case announcements.Playing():
                self._headcount.note_report(sender, item)
            case announcements.Listening():
                self._node.spawn(self._headcount.report())
                self._node.spawn(self._report_presence())
                self._node.spawn(self._node.feeds.report_presence())

    async def _reread(self) -> None:
        followed = [code for code, room in self._rooms.items() if room.audience.followers]
        for code, rev in await tables.latest_revs(self._node.database, followed):
            self._catch_up(code, rev)

    def _catch_up(self, code: str, rev: int) -> None:
        room = self._rooms.get(code)
        if room and room.audience.followers and room.table.rev < rev:
            self._node.spawn(room.catch_up_to(rev))

    async def _report_presence(self) -> None:
        present = []
        for room in self._rooms.values():
            room.audience.recount()  # Forgets a node that has fallen silent.
            if room.audience.here:
                present.append(room.presence)
        if present:
            await announcements.tell(self._node.database, self._node.name, present)
