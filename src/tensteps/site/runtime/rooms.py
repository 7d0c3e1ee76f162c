"""The tables that are in memory: loading them, waking those that are due, and unloading them."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import Final

from msgspec.structs import replace

from tensteps.site.runtime import loading
from tensteps.site.runtime.followers.headcount import Headcount
from tensteps.site.runtime.log_entries import entry_for
from tensteps.site.runtime.node import Node, attempt
from tensteps.site.runtime.room import GRACE, Room
from tensteps.store import tables
from tensteps.store.database import Unavailable
from tensteps.store.log.entries import PlayerGone, RevConflict
from tensteps.table.codes import is_code
from tensteps.table.model import Change, Player
from tensteps.table.play.timers import next_due
from tensteps.table.refusals import NotFound, NotNow, TooNew, player_gone
from tensteps.table.seats import seating
from tensteps.table.terms import TermsRequest

IDLE_LIFE: Final = 60  # Seconds in memory for a table that nobody follows.
MOST_WOKEN: Final = 500  # In one sweep.
SKIP_UNREADABLE_FOR: Final = 30  # Seconds for which sweeps pass over a table that would not load.

logger = logging.getLogger(__name__)


class Rooms:
    def __init__(self, node: Node) -> None:
        self.loaded: dict[str, Room] = {}
        self.headcount = Headcount(node, self.loaded)
        self._node = node
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._unreadable: dict[str, float] = {}  # Until when.

    async def open(self, host: Player, asked: TermsRequest, club: str | None = None) -> Room:
        def decide(now: float) -> Change:
            change = seating.open_table(now, host, asked)
            return change._replace(table=replace(change.table, club=club))

        return await self.open_with(decide)

    async def open_with(self, decide: Callable[[float], Change]) -> Room:
        """Store a table's first event. `decide` is asked again if its code is taken."""
        while True:
            change = decide(self._node.now())
            due = next_due(change.table, self._node.ai_delay)
            try:
                await self._node.log.append(entry_for(None, change, None, due))
            except RevConflict:
                continue  # That code is taken.
            except PlayerGone:
                raise player_gone() from None
            return await self.at(change.table.code)

    async def at(self, code: str) -> Room:
        """The room, for a request about it. That ends any pause of an unwatched game."""
        room = await self._room(code.upper())
        room.autoplay.reschedule()
        return room

    async def _room(self, code: str) -> Room:
        if (room := self.loaded.get(code)) and not room.is_closed:
            room.used_at = monotonic()
            return room
        if not is_code(code):
            raise loading.missing()
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Room:
        try:
            room = Room(self._node, await loading.load(self._node, code))
        except (NotFound, NotNow, Unavailable):
            raise
        except Exception as error:
            if isinstance(error, TooNew) and code not in self._unreadable:
                logger.warning("Table %s was stored by a newer release, and is left alone", code)
            self._unreadable.setdefault(code, monotonic() + SKIP_UNREADABLE_FOR)
            raise
        self._unreadable.pop(code, None)
        self.loaded[code] = room
        room.tell_presence()  # Other nodes answer with who is there.
        return room

    async def sweep(self) -> None:
        """Act on what is overdue: a room's own timer does not outlive it, or its node."""
        node = self._node
        grace = GRACE if node.database.is_shared else 0
        # Tables that cannot be read stay overdue, and must not crowd the others out.
        most = MOST_WOKEN + len(self._unreadable)
        overdue = await tables.due(node.database, node.now() - grace, most)
        readable = [code for code in overdue if code not in self._unreadable]
        await asyncio.gather(*(attempt(self._wake(code)) for code in readable[:MOST_WOKEN]))

    async def _wake(self, code: str) -> None:
        room = await self._room(code)
        await room.current()
        await room.autoplay.act()

    async def tidy(self) -> None:
        """Unload idle tables, and read the log of any that may be behind it."""
        now = monotonic()
        self._unreadable = {code: at for code, at in self._unreadable.items() if at > now}
        self._node.unwatched_pace.tidy()
        for code, room in list(self.loaded.items()):
            if not room.audience.followers and now - room.used_at > IDLE_LIFE:
                room.close()
                del self.loaded[code]
            elif not room.is_closed:
                room.correct_for_clock()
                if room.may_be_behind:
                    self._node.spawn(room.current())
