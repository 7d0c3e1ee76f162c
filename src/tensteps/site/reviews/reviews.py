"""Reviewing a finished game, once. It shares the worker and the queue of records and luck."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from tensteps.bots.coach.verdicts import Attempt
from tensteps.site.history.replays import GameId, Replays
from tensteps.site.reviews import decisions
from tensteps.site.reviews.backlog import Backlog
from tensteps.site.reviews.hands import JudgedPart, judged_parts
from tensteps.site.reviews.holders import holder_of
from tensteps.site.reviews.stored_review import read_review, summed_up, write_review
from tensteps.site.reviews.views import GameReview, review_view
from tensteps.site.runtime.node import Node, attempt
from tensteps.site.runtime.work.fair_queue import Requester
from tensteps.site.runtime.work.shared_jobs import SharedJobs
from tensteps.site.runtime.work.time_slices import collect
from tensteps.store.reviews import hints, reviews
from tensteps.table.model import TableInfo
from tensteps.table.protocol.table_view import TableView
from tensteps.table.seal import is_sealed
from tensteps.table.snapshots import info_in

R = TypeVar("R")

# The whole backlog has one place in the queue, and one visitor's share of the time.
_BACKLOG: Final = Requester("backlog", None)


class Reviews:
    def __init__(self, node: Node, replays: Replays) -> None:
        self._node = node
        self._replays = replays
        self._under_way: SharedJobs[GameId, str] = SharedJobs(node)
        self._backlog = Backlog(node.now)
        self._is_on_backlog = False

    async def review(self, game: GameId, requester: Requester) -> GameReview:
        """It waits for a review that has yet to be made."""
        table, stored = await self._stored_or_made(game, requester)
        sealed = is_sealed(table, self._node.now())
        return review_view(table, read_review(stored), requester.player, sealed)

    async def decision(
        self, game: GameId, hand: int, index: int, requester: Requester, lay: str | None
    ) -> TableView:
        return await self._at_decision(decisions.as_seen, game, hand, index, requester, lay)

    async def attempt(
        self, game: GameId, hand: int, index: int, requester: Requester, move: str | None
    ) -> Attempt:
        return await self._at_decision(decisions.tried, game, hand, index, requester, move)

    def ask_for(self, games: Sequence[GameId], requester: Requester) -> None:
        """Have those of these games that lack a review reviewed soon, in order, without waiting."""
        self._backlog.add(games, requester.address)
        if not self._is_on_backlog:
            self._is_on_backlog = True
            self._node.spawn(self._work_off_backlog())

    async def _work_off_backlog(self) -> None:
        try:
            while game := self._backlog.take():
                await attempt(self._stored_or_made(game, _BACKLOG))
        finally:
            self._is_on_backlog = False

    async def _stored_or_made(self, game: GameId, requester: Requester) -> tuple[TableInfo, str]:
        """The table as the game left it, and the review."""
        past = await self._replays.stored_game(game)
        table = info_in(past.snapshot)

        async def make_in_queue() -> str:
            with self._replays.worker.job(requester):
                return await self._make(game, table, past.hands, requester)

        stored = await reviews.review_of(self._node.database, *game)
        return table, stored or await self._under_way.result(game, make_in_queue)

    async def _make(
        self, game: GameId, table: TableInfo, hands: list[int], requester: Requester
    ) -> str:
        database, worker = self._node.database, self._replays.worker
        async with worker.step(requester):
            # Another node may have made it while this one queued.
            if stored := await reviews.review_of(database, *game):
                return stored
        parts: defaultdict[tuple[int, int], list[JudgedPart]] = defaultdict(list)
        for number in hands:
            async with worker.step(requester):
                hand = await self._replays.stored_hand(game, number)
                hinted = await hints.in_hand(database, *game, number)
                for part in await worker.ask(judged_parts, hand, hinted):
                    parts[part.seat, part.holder].append(part)
        holders = await collect(map(summed_up, parts.values()))
        earned = {
            player: each.accuracy
            for each in holders
            if (player := holder_of(table.chairs[each.seat], each.holder).player)
            and each.accuracy is not None
        }
        return await reviews.add(database, *game, write_review(holders), earned)

    async def _at_decision(
        self,
        work: Callable[..., R],
        game: GameId,
        hand: int,
        index: int,
        requester: Requester,
        *arguments: object,
    ) -> R:
        worker = self._replays.worker
        with worker.job(requester):
            async with worker.step(requester):
                stored = await self._replays.stored_hand(game, hand)
                decision = decisions.Decision(stored, index, requester.player, self._node.now())
                return await worker.ask(work, decision, *arguments)
