"""How many people are playing now, on all nodes. It reads no database."""

import asyncio
from collections.abc import Iterator, Mapping
from time import monotonic
from typing import Final, NamedTuple

from tensteps.site.runtime.followers.audience import REPORT_LIFE
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.room import Room
from tensteps.site.runtime.work.time_slices import collect
from tensteps.store.engines import announcements
from tensteps.store.engines.announcements import Playing

IDLE_AFTER: Final = 300  # Seconds with no person's move, after which an open page is not play.
COUNT_LIFE: Final = 2  # Seconds for which one count answers everybody.


class _Report(NamedTuple):
    number: int
    players: set[str]
    expires: float


class Headcount:
    def __init__(self, node: Node, rooms: Mapping[str, Room]) -> None:
        self._node = node
        self._rooms = rooms
        self._elsewhere: dict[str, _Report] = {}
        self._reports_made = 0
        self._has_reported_anyone = False
        self._everyone: set[str] = set()
        self._counted_at = 0.0
        self._counting = asyncio.Lock()

    async def others_than(self, player: str | None) -> int:
        async with self._counting:
            if abs(self._node.now() - self._counted_at) >= COUNT_LIFE:
                here = await self._here()
                self._forget_silent_nodes()
                self._everyone = here.union(*(each.players for each in self._elsewhere.values()))
                self._counted_at = self._node.now()
        return len(self._everyone) - (player in self._everyone)

    async def report(self) -> None:
        """Tell the other nodes who is playing here. Ids, since one person may be on two nodes."""
        node, here = self._node, await self._here()
        self._forget_silent_nodes()
        if here or self._has_reported_anyone:
            self._reports_made += 1
            items = [Playing(self._reports_made, player) for player in (None, *here)]
            await announcements.tell(node.database, node.name, items)
            self._has_reported_anyone = bool(here)

    def note_report(self, node: str, item: Playing) -> None:
        report = self._elsewhere.get(node)
        if report is None or report.number != item.report:
            report = self._elsewhere[node] = _Report(item.report, set(), monotonic() + REPORT_LIFE)
        if item.player:
            report.players.add(item.player)

    def _forget_silent_nodes(self) -> None:
        now = monotonic()
        self._elsewhere = {node: r for node, r in self._elsewhere.items() if r.expires > now}

    async def _here(self) -> set[str]:
        now, rooms = self._node.now(), list(self._rooms.values())
        return set().union(*await collect(set(_playing_at(room, now)) for room in rooms))


def _playing_at(room: Room, now: float) -> Iterator[str]:
    """Those who have this game open, are still in it, and have no stand-in."""
    table = room.table
    if table.status == "playing" and now < table.human_at + IDLE_AFTER:
        for seat in set(room.audience.here).difference(room.audience.busy_here):
            chair = table.chairs[seat]
            if table.in_play.seats[seat].is_playing and not chair.is_played_by_ai:
                yield chair.identity
