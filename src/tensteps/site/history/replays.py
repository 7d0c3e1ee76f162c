"""Games that are over: their records, replays and counts of luck, made without holding play up.

Work on a whole game has no bound, so another process does it. One hand has, and is done in slices.
Both queue before they read, so together they use two of the database's threads at most.
"""

from collections.abc import Callable
from time import monotonic
from typing import Final, NamedTuple, TypeVar

from tensteps.game.messages.message import Message
from tensteps.game.phases import Phase
from tensteps.game.stats import odds
from tensteps.game.stats.luck import Luck
from tensteps.site.history import past_games
from tensteps.site.runtime.work.fair_queue import FairQueue, Requester
from tensteps.site.runtime.work.queued_worker import QueuedWorker
from tensteps.site.runtime.work.time_slices import collect
from tensteps.store import past_games as stored
from tensteps.store.database import Database
from tensteps.table.model import Table
from tensteps.table.protocol.replays import GameSummary, HandReplay, steps_of
from tensteps.table.refusals import NotFound, NotNow

R = TypeVar("R")

GAMES_WAITING: Final = (32, 128)  # From one address, and in all.
HANDS_WAITING: Final = (128, 512)
LONGEST_STEP: Final = 60  # Seconds. A game of 11,000 moves takes under one.
ODDS_STEP: Final = 0.02  # Seconds of counting odds before the next requester has a turn.


class GameId(NamedTuple):
    code: str
    game: int


class Replays:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Not the expert's workers, so that no move waits. One process, because it caches the odds.
        self.worker = QueuedWorker(*GAMES_WAITING, LONGEST_STEP)
        self._hands = FairQueue(*HANDS_WAITING)

    async def find(self, code: str, game: int) -> GameId:
        if not (0 < game < 2**31 and await stored.is_stored(self._database, code, game)):
            raise _no_such_game()
        return GameId(code, game)

    async def summary(self, game: GameId, player: str | None, now: float) -> GameSummary:
        return past_games.summary(await self.stored_game(game), player, now)

    async def hand(self, game: GameId, number: int, requester: Requester) -> HandReplay:
        with self._hands.job(requester):
            async with self._hands.step(requester):
                [hand] = past_games.hands_in(await self.stored_hand(game, number))
                steps = await collect(steps_of(hand))
        return HandReplay(steps, whole=len(steps) > len(hand.entries))

    async def record(self, game: GameId, requester: Requester) -> tuple[str, str]:
        """A name for the file, and its text."""
        with self.worker.job(requester):
            return await self._with_hands(past_games.record_file, game, requester)

    async def luck(self, game: GameId, requester: Requester) -> list[Luck]:
        with self.worker.job(requester):
            needed = await self._with_hands(
                past_games.odds_needed, game, requester, with_moves=False
            )
            done, parts = 0, len(needed) * odds.PARTS
            while done < parts:
                async with self.worker.step(requester):
                    done = await self.worker.ask(_count_odds, needed, done, ODDS_STEP)
            return await self._with_hands(past_games.luck, game, requester)

    async def _with_hands(
        self,
        work: Callable[[stored.PastHands], R],
        game: GameId,
        requester: Requester,
        with_moves: bool = True,
    ) -> R:
        async with self.worker.step(requester):
            if (hands := await stored.all_hands(self._database, *game, with_moves)) is None:
                raise _no_such_game()
            return await self.worker.ask(work, hands)

    async def stored_game(self, game: GameId) -> stored.PastGame:
        if (past := await stored.past_game(self._database, *game)) is None:
            raise _no_such_game()
        return past

    async def stored_hand(self, game: GameId, number: int) -> stored.PastHands:
        if (found := await stored.one_hand(self._database, *game, number)) is None:
            raise NotFound("no-such-hand", Message("refused-no-such-hand"))
        return found

    def close(self) -> None:
        self.worker.close()


def _count_odds(needed: list[frozenset[Phase]], done: int, seconds: float) -> int:
    """In the worker, which keeps what it counts. Returns how many parts are done by then."""
    until = monotonic() + seconds
    for at in range(done, len(needed) * odds.PARTS):
        odds.count_part(needed[at // odds.PARTS], at % odds.PARTS)
        if monotonic() >= until:
            break
    return at + 1


def _no_such_game() -> NotFound:
    return NotFound("no-such-game", Message("refused-no-such-game"))


def game_over(table: Table, asked: int | None) -> int:
    """The game that was asked for, or else the current one, unless it is still to be played out."""
    if asked is None and table.status == "over" and table.state is None:
        return table.game - 1  # The rematch never took place.
    game = table.game if asked is None else asked
    if game == table.game and table.status != "over":
        raise NotNow("not-over", Message("refused-not-over"))
    return game
