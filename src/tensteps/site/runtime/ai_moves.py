"""Asking the AI players. The expert thinks in other processes, so that no table waits for it."""

import logging
from typing import Final

from tensteps.bots.cores import cores
from tensteps.bots.hints import Hint, hint, simple_hint
from tensteps.bots.levels import Level, choose
from tensteps.game.errors import IllegalMove
from tensteps.game.messages.message import Message
from tensteps.game.state import State
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Move, read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tensteps.site.runtime.work.workers import Workers
from tensteps.table.refusals import TooMany

WORKERS: Final = min(4, max(1, cores() - 1))
LONGEST_QUEUE: Final = 128 * WORKERS  # About a third of a second of work.
TIME_LIMIT: Final = 20  # Seconds. Only a worker that is stuck or starting comes near it.

logger = logging.getLogger(__name__)


class AiMoves:
    def __init__(self) -> None:
        self.fallbacks = 0
        self.workers = Workers(WORKERS, TIME_LIMIT)

    async def move(self, level: Level, state: State, seed: int, exactly: bool = False) -> Move:
        """Always a legal move: from this level, else a cheaper one, else the first listed.

        With `exactly`, busy workers raise `TooMany` instead, so the load never changes a move.
        """
        view = view_of(state, state.turn)
        try:
            text = None
            if level == "expert":
                text = await self.workers.ask(choose, level, view, seed, queue=LONGEST_QUEUE)
                if not text and exactly:
                    raise _busy()
                if not text:
                    self.fallbacks += 1
                    level = "normal"
            move = read_seat_move(text or choose(level, view, seed))
            play(state, move)
        except TooMany:
            raise
        except Exception as error:
            # Its message might name cards, which are never logged.
            logger.error("The %s AI player failed with %s", level, type(error).__name__)
            self.fallbacks += 1
            return read_seat_move(legal_moves(state)[0])
        return move

    async def hint(self, state: State, simple: bool) -> Hint:
        """Always a legal move, even under an option that the AI players have not been taught."""
        view = view_of(state, state.turn)
        found = (
            simple_hint(view) if simple else await self.workers.ask(hint, view, queue=LONGEST_QUEUE)
        )
        if not found:
            raise _busy()
        try:
            play(state, read_seat_move(found.move))
        except IllegalMove:
            return Hint(legal_moves(state)[0], Message("hint-any-legal"))
        return found


def _busy() -> TooMany:
    return TooMany("busy", Message("refused-ai-busy"), retry_after=1)
