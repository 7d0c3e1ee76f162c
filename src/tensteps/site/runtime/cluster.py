"""Keeping up with other nodes. Their news is a hint; the log is the truth, and is re-read too."""

from typing import Final

from tensteps.site.runtime.node import Node
from tensteps.site.runtime.rooms import Rooms
from tensteps.store import tables
from tensteps.store.engines import notifications

REREAD_EVERY: Final = 2  # Seconds.
GOSSIP_EVERY: Final = 10


class Cluster:
    def __init__(self, node: Node, rooms: Rooms) -> None:
        self._node = node
        self._rooms = rooms.loaded

    def start(self) -> None:
        self._node.repeat(self._listen, every=1)
        self._node.repeat(self._reread, REREAD_EVERY)
        self._node.repeat(self._gossip, GOSSIP_EVERY)

    async def _listen(self) -> None:
        async for sender, items in notifications.listen(self._node.database):
            for item in items if sender != self._node.name else ():
                if isinstance(item, notifications.Moved):
                    self._reach(item.code, item.rev)
                elif (room := self._rooms.get(item.code)) and room.audience.hear(
                    sender, item.seats
                ):
                    room.tell_presence()  # A newcomer has yet to learn who is here.

    async def _reread(self) -> None:
        followed = [code for code, room in self._rooms.items() if room.audience.followers]
        for code, rev in await tables.latest_revs(self._node.database, followed):
            self._reach(code, rev)

    def _reach(self, code: str, rev: int) -> None:
        room = self._rooms.get(code)
        if room and room.audience.followers and room.table.rev < rev:
            self._node.spawn(room.catch_up_to(rev))

    async def _gossip(self) -> None:
        present = []
        for code, room in self._rooms.items():
            room.audience.recount()  # Forgets a node that has fallen silent.
            if here := room.audience.here:
                present.append(notifications.Present(code, here))
        if present:
            await notifications.tell(self._node.database, self._node.name, present)
