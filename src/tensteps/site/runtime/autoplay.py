"""What a room does by itself: AI moves, deals and time-outs, with their timer and retries."""

import asyncio
import logging
from time import monotonic
from typing import TYPE_CHECKING, Final

from tensteps.site.runtime.node import Node
from tensteps.store.database import Unavailable
from tensteps.store.log import commit
from tensteps.table.model import Change, Table
from tensteps.table.play import timers, turns
from tensteps.table.play.timers import Due
from tensteps.table.refusals import Refusal

if TYPE_CHECKING:
    from tensteps.site.runtime.room import Room

RETRY_AFTER: Final = (0, 1, 2, 4)  # Seconds, after each failure in a row. One more halts the table.
BUSY_RETRY_AFTER: Final = 1  # After a database failure or busy workers. Neither halts a table.

logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, node: Node, room: "Room") -> None:
        self.due: Due | None = None
        self._node = node
        self._room = room
        self._timer: asyncio.TimerHandle | None = None
        self._grace = 0.0
        self._retry_at = 0.0  # By the monotonic clock.
        self._failures = 0
        self._failed_at = 0  # The `seq` at which they happened.
        self._is_acting = False

    def next_due(self, table: Table) -> Due | None:
        """What falls due after this state. It is put off if only AIs play and nobody watches."""
        node, audience = self._node, self._room.audience
        due = timers.next_due(table, node.ai_delay)
        if due and not (audience.followers or audience.connected) and table.plays_itself:
            return due._replace(at=due.at + node.unwatched_pace.pause(table.code))
        return due

    def schedule(self, due: Due | None, grace: float = 0) -> None:
        self.due, self._grace = due, grace
        self._set_timer()
        if due and self._room.audience.followers and self._room.table.plays_itself:
            self.reschedule()  # The first follower may have come while the change was being stored.

    def reschedule(self) -> None:
        """Drop any extra pause, because somebody is looking or the clock has changed."""
        due = timers.next_due(self._room.table, self._node.ai_delay)
        if due != self.due:
            self.due = due
            self._set_timer()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _set_timer(self) -> None:
        self.stop()
        if self.due and not self._room.is_closed:
            wait = max(0, self.due.at - self._node.now(), self._retry_at - monotonic())
            self._timer = asyncio.get_running_loop().call_later(wait + self._grace, self._on_timer)

    def _on_timer(self) -> None:
        self._node.spawn(self.act())

    async def act(self) -> None:
        """Do what is due, if anything is: an AI move, a deal, or the end of a wait."""
        if self._is_acting:
            return
        if monotonic() < self._retry_at:
            self._set_timer()
            return
        self._is_acting = True
        try:
            if self._failures:
                await self._room.reload()
            await self._act()
            self._failures = 0
        except (Unavailable, Refusal):
            # The stored timer may be later than this one, so the sweep cannot be left to do it.
            self._retry_at = monotonic() + BUSY_RETRY_AFTER
            raise
        except Exception:
            await self._fail()
        finally:
            self._is_acting = False
            self._set_timer()

    async def _fail(self) -> None:
        node, table = self._node, self._room.table
        failures = self._failures if table.seq == self._failed_at else 0
        self._failures, self._failed_at = failures + 1, table.seq
        if failures < len(RETRY_AFTER):
            logger.exception("Table %s failed, and will be read and tried again", table.code)
            self._retry_at = monotonic() + RETRY_AFTER[failures]
            return
        logger.exception("Table %s keeps failing, and is halted until `resume`", table.code)
        await commit.halt(node.database, table.code, node.now(), stuck_at=table.rev)
        await self._room.catch_up_to(table.rev + 1)

    async def _act(self) -> None:
        self._room.correct_for_clock()
        node, seen = self._node, self._room.table
        due = timers.due_by(seen, node.now(), node.ai_delay)
        if due is None:
            return
        move = None
        if due.action == "ai-move":
            state = seen.in_play
            kind = seen.chairs[state.turn].kind
            level = "normal" if kind == "human" else kind
            move = await node.ai_moves.move(level, state, seen.seq, exactly=seen.is_set_game)

        def decide(table: Table, now: float) -> Change | None:
            # The owner may have come back, or another node may have acted, in the meantime.
            still = timers.due_by(table, now, node.ai_delay)
            if still is None or (still.action, table.seq) != (due.action, seen.seq):
                return None
            return (
                turns.apply_move(table, now, move, turns.BY_AI)
                if move
                else timers.lapse(table, now, still)
            )

        await self._room.change(decide)
