"""What the profile shows of a player's finished games."""

from typing import Final

from tensteps.site.history.replays import GameId
from tensteps.site.progress.counting import SNAPSHOTS_AT_ONCE, Counting
from tensteps.site.progress.parts import part_in
from tensteps.site.progress.totals import RECENT_GAMES
from tensteps.site.progress.views import (
    GameAccuracy,
    GameResult,
    ProgressView,
    game_result,
    progress_view,
)
from tensteps.site.reviews.reviews import Reviews
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.work.fair_queue import FairQueue, Requester
from tensteps.site.runtime.work.time_slices import collect
from tensteps.store.database import chunks
from tensteps.store.log.entries import Result
from tensteps.store.progress import games

LOOKS_WAITING: Final = (256, 1024)  # From one address, and in all.
LATEST_REVIEWED: Final = 10  # Games. Older ones are reviewed only if their review is opened.


class Progress:
    def __init__(self, node: Node, reviews: Reviews) -> None:
        self._database = node.database
        self._now = node.now
        self._reviews = reviews
        # Snapshots are read in its steps, so that many requests do not hold many of them.
        self._queue = FairQueue(*LOOKS_WAITING)
        self._counting = Counting(node.database, self._queue)

    async def of(self, player: str, requester: Requester) -> ProgressView:
        totals, uncounted = await self._counting.totals(player, requester)
        if uncounted:  # Which of the latest games were practice is not yet known.
            return progress_view(totals, uncounted, accuracy=[], reviewing=0)
        found = await games.latest(self._database, player, None, RECENT_GAMES)
        latest = [each for each in found if _game_of(each.result) not in totals.practice]
        lacking = [
            game
            for result, _, is_reviewed in latest[:LATEST_REVIEWED]
            if not is_reviewed and (game := _game_of(result)) not in totals.unreadable
        ]
        if lacking:
            self._reviews.ask_for(lacking, requester)
        known = [
            GameAccuracy(result.code, result.game, result.at, accuracy)
            for result, accuracy, _ in reversed(latest)
            if accuracy is not None
        ]
        return progress_view(totals, uncounted, known, reviewing=len(lacking))

    async def past_games(
        self, player: str, before: float | None, most: int, requester: Requester
    ) -> tuple[list[GameResult], bool]:
        """Newest first, and whether there are more."""
        found = await games.latest(self._database, player, before, most + 1)
        page: list[GameResult] = []
        with self._queue.job(requester):
            for some in chunks(found[:most], SNAPSHOTS_AT_ONCE):
                async with self._queue.step(requester):
                    keys = [_game_of(each.result) for each in some]
                    snapshots = await games.snapshots(self._database, keys)
                    page += await collect(
                        game_result(result, accuracy, part_in(snapshot, player), self._now())
                        for (result, accuracy, _), snapshot in zip(some, snapshots, strict=True)
                    )
        return page, len(found) > most


def _game_of(result: Result) -> GameId:
    return GameId(result.code, result.game)
