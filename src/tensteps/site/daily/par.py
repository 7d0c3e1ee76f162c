"""Par: the expert's result in the player's seat. It is played once, in a worker, and stored."""

from typing import Final

from tensteps.bots.levels import Level, choose
from tensteps.game.dealing import new_game
from tensteps.game.shuffle import seed_from
from tensteps.game.turn.moves import read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tensteps.site.daily.day import Deal, margin_of
from tensteps.site.runtime.node import Node, attempt
from tensteps.site.runtime.work.shared_jobs import SharedJobs
from tensteps.site.runtime.work.workers import Workers
from tensteps.store.daily import deals

TIME_LIMIT: Final = 60  # Seconds. A game takes well under one, once the worker has started.
MOST_WAITING: Final = 8  # Days.


def play_par(deal: Deal) -> int:
    """Each move is chosen as at a table: from the seat's view, with `seq` as its seed."""
    levels: tuple[Level, Level] = ("expert", deal.rival.level)
    state, seq = new_game(deal.rules, 2, seed_from(deal.secret), dealing="matched"), 0
    while state.step != "over":
        move = choose(levels[state.turn], view_of(state, state.turn), seq)
        state, seq = play(state, read_seat_move(move)), seq + 1
    return margin_of(state)


class Pars:
    """Its worker is its own, so that no move or review waits, and lives only while it has work."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._worker = Workers(1, TIME_LIMIT)
        self._under_way: SharedJobs[str, None] = SharedJobs(node)  # By date.

    def prepare(self, deal: Deal) -> None:
        """Have par played soon, unless it is known or under way."""
        if deal.par is None:
            self._under_way.start(deal.date, lambda: attempt(self._play(deal)))

    async def of(self, deal: Deal) -> int | None:
        """None if the worker is busy or has failed. The next request then tries again."""
        if deal.par is not None or self._node.is_closing:
            return deal.par
        await self._under_way.result(deal.date, lambda: attempt(self._play(deal)))
        return await deals.par_of(self._node.database, deal.date)

    async def _play(self, deal: Deal) -> None:
        try:
            par = await self._worker.ask(play_par, deal, queue=MOST_WAITING)
        finally:
            if not self._worker.queued:
                self._worker.close()
        if par is not None:
            await deals.offer_par(self._node.database, deal.date, par)
