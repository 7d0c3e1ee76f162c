"""A player's unfinished tables: listing them, with whose turn it is, and the limit on them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from tensteps.game.messages.message import Message
from tensteps.site.runtime import loading
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.store import tables
from tensteps.table.model import Player, TableInfo
from tensteps.table.play.timers import expiry
from tensteps.table.play.turns import BY_AI
from tensteps.table.protocol.listings import TableSummary, summary, with_turn
from tensteps.table.refusals import TooMany, TooNew
from tensteps.table.snapshots import Damaged, infos_in

T = TypeVar("T")

MOST_TABLES: Final = 100  # For one player.
_NOT_THE_PLAYERS: Final = (BY_AI, "deal", "rename", "face")  # A seat's events that are not play.


class Unfinished:
    def __init__(self, node: Node, most: int | None) -> None:
        self.most = most
        self._node = node
        # Snapshots are read faster than they are decoded, so many requests would pile them up.
        self._reading_for: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def listed(self, player: Player) -> list[TableSummary]:
        """Summaries, beginning with the table at which this player last did something."""
        found = await self._tables_of(player, summary)
        seats = [(each.code, each.seat) for each in found]
        times = await tables.last_acted(self._node.database, seats, but=_NOT_THE_PLAYERS)
        for each, at in zip(found, times, strict=True):
            each.played_at = at or each.played_at
        found.sort(key=attrgetter("played_at"), reverse=True)
        return [await self._with_turn(each) for each in found]

    async def require_space(self, player: Player) -> None:
        """Refuse a player who may not have one more."""
        most = self.most
        if not most or await tables.count_seating(self._node.database, player.id) < most:
            return
        if (await self._tables_of(player, _is_unanswered)).count(False) >= most:
            raise TooMany("too-many-tables", Message("refused-too-many-tables", most=most))

    async def _tables_of(self, player: Player, keep: Callable[[TableInfo, str], T]) -> list[T]:
        """`keep` of each of a player's tables, read a slice at a time to spare the event loop."""
        async with self._reading_for.setdefault(player.id, asyncio.Lock()):
            found = infos_in(await tables.seating(self._node.database, player.id))
            now = self._node.now()
            return await collect(
                keep(table, player.id)
                for table in found
                if not (_has_expired(table, now) or table.is_waiting(player.id))
            )

    async def _with_turn(self, listed: TableSummary) -> TableSummary:
        """A snapshot is as old as its hand, so it is played forward. No table stays in memory."""
        if listed.status != "playing" or not (listed.slow or len(listed.people) > 1):
            return listed
        history = await tables.since(self._node.database, listed.code, rev=0)
        await next_slice()  # One table is less than a slice, but a visitor may ask for thousands.
        with suppress(Damaged, TooNew):  # One unreadable table must not spoil the list.
            return with_turn(listed, (await collect(loading.replayed(None, history)))[-1])
        return listed


def _has_expired(table: TableInfo, now: float) -> bool:
    """A rematch that the first release stored has no timer, and closes only once it is loaded."""
    return (at := expiry(table)) is not None and at <= now


def _is_unanswered(table: TableInfo, player: str) -> bool:
    """Whether this is a rematch that someone else has called."""
    is_rematch = table.status == "waiting" and table.game > 1
    return is_rematch and not table.chairs[table.own_seat(player)].ready
