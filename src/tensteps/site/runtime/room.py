"""One table in memory. Every change goes the same way: decide it, store it, then show it.

A room is only a cache of the table's log. If another node wrote first, the store says so, and the
room catches up and decides again.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

from tensteps.game.errors import IllegalMove
from tensteps.game.messages.message import Message
from tensteps.site.runtime import loading
from tensteps.site.runtime.autoplay import Autoplay
from tensteps.site.runtime.database_lock import DatabaseLock
from tensteps.site.runtime.followers.audience import Audience, Follower
from tensteps.site.runtime.log_entries import entry_for, with_turn_notice
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.work.time_slices import TABLES, collect
from tensteps.store import tables
from tensteps.store.engines import announcements
from tensteps.store.feeds import club_topic
from tensteps.store.log.entries import PlayerGone, RevConflict, Unfunded
from tensteps.table import chips
from tensteps.table.model import Change, Table
from tensteps.table.play import timers
from tensteps.table.play.timers import Due
from tensteps.table.refusals import NotNow, Refusal, TooFewChips, player_gone
from tensteps.table.seats.names import say_player
from tensteps.table.snapshots import Damaged
from tensteps.text.catalogue import Language

Decide = Callable[[Table, float], Change | None]

MOST_TRIES: Final = 20
GRACE: Final = 1.0  # Seconds for which only the node that wrote last acts on what is due.


class Room:
    def __init__(self, node: Node, table: Table) -> None:
        self.table = table
        self.audience = Audience()
        self.used_at = self._loaded_at = monotonic()
        self.may_be_behind = False  # A write failed in a way that may still have committed it.
        self.is_closed = False
        self._node = node
        self._lock = DatabaseLock()
        self.autoplay = Autoplay(node, self)
        self.autoplay.reschedule()
        self.correct_for_clock()

    async def change(self, decide: Decide) -> Table:
        """The table once this change is committed."""
        node = self._node
        async with self._lock.held_to("write"):
            if self.may_be_behind:
                await self._catch_up()
            for _ in range(MOST_TRIES):
                try:
                    change = decide(self.table, node.now())
                except (Refusal, IllegalMove):
                    # Another node may have changed the table, so read the log before refusing.
                    if node.database.is_shared and await self._catch_up():
                        continue
                    raise
                if change is None:
                    if node.database.is_shared and await self._catch_up():
                        continue
                    return self.table
                due = self.autoplay.next_due(change.table)
                if await self._store(change, due):
                    self._move_to(change.table, due)
                    return self.table
                await self._catch_up()
        raise NotNow("busy", Message("refused-table-busy"))

    async def current(self) -> Table:
        if self.may_be_behind or self._node.database.is_shared:
            async with self._lock.held_to("read"):
                await self._catch_up()
        return self.table

    async def catch_up_to(self, rev: int) -> None:
        async with self._lock.held_to("read"):
            if self.table.rev < rev:
                await self._catch_up()

    async def _store(self, change: Change, due: Due | None) -> bool:
        entry = entry_for(self.table, change, self.autoplay.due, due)
        entry = with_turn_notice(entry, self.table, change.table, self.audience.is_looking)
        try:
            await self._node.log.append(entry)
        except RevConflict:
            return False
        except PlayerGone:
            raise player_gone() from None
        except Unfunded as short:
            name = say_player(self.table.chairs[self.table.own_seat(short.player)].name)
            needed = chips.reserves(change.table)[short.player]
            message = Message("refused-guest-has-too-few-chips", name=name, needed=needed)
            raise TooFewChips(message) from None
        except BaseException:
            # The caller has gone, or the database did not answer. The write may still commit.
            self.may_be_behind = True
            self._node.spawn(self._check_if_committed(change.table.rev))
            raise
        if entry.checkpoint and (club := entry.checkpoint.club):
            self._node.feeds.changed(club_topic(club))
        return True

    async def _check_if_committed(self, rev: int) -> None:
        await self._node.log.flush()
        await self.catch_up_to(rev)

    async def _catch_up(self) -> bool:
        rev = self.table.rev
        history = await tables.since(self._node.database, self.table.code, rev)
        with self._closing_if_unreadable():
            if history.halted:
                raise loading.halted()
            for table in await collect(loading.replayed(self.table, history), owner=TABLES):
                self._move_to(table, timers.next_due(table, self._node.ai_delay), GRACE)
        self.may_be_behind = False
        return self.table.rev != rev

    async def reload(self) -> None:
        """Replace the table in memory with the stored one."""
        async with self._lock.held_to("read"):
            with self._closing_if_unreadable():
                self.table = await loading.load(self._node, self.table.code)
            self.autoplay.reschedule()
            self.audience.show_afresh(self.table, self._node.now())

    @contextmanager
    def _closing_if_unreadable(self) -> Iterator[None]:
        try:
            yield
        except (Refusal, Damaged):
            self.close()
            raise

    def _move_to(self, table: Table, due: Due | None, grace: float = 0) -> None:
        before, self.table = self.table, table
        self.used_at = monotonic()
        self.autoplay.schedule(due, grace)
        if self.audience.show(before, table, self._node.now()):
            self.tell_presence()

    def correct_for_clock(self) -> None:
        """If the clock has been put back, begin the table's waits again, in memory alone."""
        if table := timers.put_back(self.table, self._node.now()):
            self.table = table
            self.autoplay.reschedule()

    async def connected(self) -> list[int]:
        """The seats with a socket open on any node, once the others have had time to report."""
        if self._node.database.is_shared:
            await asyncio.sleep(self._loaded_at + GRACE - monotonic())
        return self.audience.connected

    def follow(self, follower: Follower) -> None:
        self.audience.add(follower, self.table, self._node.now())
        self.autoplay.reschedule()
        self.tell_presence()

    def unfollow(self, follower: Follower) -> None:
        self.audience.remove(follower)
        self.used_at = monotonic()
        self.tell_presence()

    def set_language(self, follower: Follower, language: Language) -> None:
        self.audience.set_language(follower, language, self.table, self._node.now())

    def set_hidden(self, follower: Follower, is_hidden: bool) -> None:
        if self.audience.set_hidden(follower, is_hidden):
            self.tell_presence()

    @property
    def presence(self) -> announcements.Present:
        seats = self.audience
        return announcements.Present(
            self.table.code, seats.here, seats.hidden_here, seats.busy_here
        )

    def tell_presence(self) -> None:
        node = self._node
        if node.database.is_shared:
            node.spawn(announcements.tell(node.database, node.name, [self.presence]))

    def close(self) -> None:
        self.is_closed = True
        self.autoplay.stop()
        for follower in self.audience.followers:
            follower.drop()
