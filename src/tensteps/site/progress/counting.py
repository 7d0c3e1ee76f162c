"""Bringing a player's totals up to date, when they look at them.

Nothing is counted as a game ends, so it makes no difference which release or node stored it.
"""

from asyncio import Lock
from contextlib import suppress
from itertools import starmap
from typing import Final
from weakref import WeakValueDictionary

from tensteps.site.progress.parts import Part, part_in
from tensteps.site.progress.totals import Totals, read_totals, write_totals
from tensteps.site.runtime.work.fair_queue import FairQueue, Requester
from tensteps.site.runtime.work.time_slices import collect
from tensteps.store.database import Database, Unavailable
from tensteps.store.log.entries import Result
from tensteps.store.progress import games
from tensteps.store.progress import totals as stored

MOST_AT_A_LOOK: Final = 500  # Games.
SNAPSHOTS_AT_ONCE: Final = 25


class Counting:
    def __init__(self, database: Database, queue: FairQueue) -> None:
        self._database = database
        self._queue = queue
        # Only so that two tabs do not do the same work.
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    async def totals(self, player: str, requester: Requester) -> tuple[Totals, int]:
        """The totals, and how many of the player's games they still lack."""
        with self._queue.job(requester):
            async with self._locks.setdefault(player, Lock()):
                kept, results = await stored.kept(self._database, player)
                totals = read_totals(kept)
                if totals.results > results or await self._can_read_more(totals, player):
                    totals = Totals()
                if totals.results < results:
                    totals = await self._with_more_games(totals, player, results, requester)
                    with suppress(Unavailable):  # The next look counts them again.
                        await stored.keep(self._database, player, write_totals(totals))
                return totals, max(0, results - totals.results)

    async def _can_read_more(self, totals: Totals, player: str) -> bool:
        """Whether a game that was unreadable has been repaired, or is known to this release."""
        if not totals.unreadable:
            return False
        snapshots = await games.snapshots(self._database, totals.unreadable)
        return any(await collect(part_in(snapshot, player) for snapshot in snapshots))

    async def _with_more_games(
        self, totals: Totals, player: str, results: int, requester: Requester
    ) -> Totals:
        for _ in range(MOST_AT_A_LOOK // SNAPSHOTS_AT_ONCE):
            if totals.results >= results:
                break
            async with self._queue.step(requester):
                if not await self._add_next_games(totals, player):
                    # A game was stored after one that ended later, as two nodes may do.
                    totals = Totals()
        return totals

    async def _add_next_games(self, totals: Totals, player: str) -> bool:
        """False if there are none."""
        found = await games.following(self._database, player, totals.last, SNAPSHOTS_AT_ONCE)
        parts = await collect((result, part_in(snapshot, player)) for result, snapshot in found)
        own = [(result, part and await self._until_leaving(result, part)) for result, part in parts]
        await collect(starmap(totals.add, own))
        return bool(found)

    async def _until_leaving(self, result: Result, part: Part) -> Part:
        """The part without the hands that were played after its player had left."""
        # A game with no other person in it ends when its player leaves, so it has none.
        if not (result.left_early and part.tries and part.strongest_rival == "human"):
            return part
        line = await games.hand_left_in(
            self._database, result.code, result.game, part.seat, part.earlier_people
        )
        return part._replace(tries=[each for each in part.tries if not line or each.line < line])
