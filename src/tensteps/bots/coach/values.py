"""What each move in a position is worth, in phases, by what the seat to move can see."""

from collections.abc import Sequence

from tensteps.bots.coach.draws import draw_values
from tensteps.bots.coach.plays import play_values
from tensteps.bots.expert.model import load
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP
from tensteps.game.turn.moves import Discard, Draw, Move


class MoveValues:
    """Covers every draw and discard, the best other moves, and the legal moves in `also`."""

    def __init__(self, obs: Observation, also: Sequence[Move]) -> None:
        is_draw = obs.view["step"] == "draw"
        self._values = draw_values(load(), obs) if is_draw else play_values(load(), obs, also)
        self._obs = obs
        # Rounded, so that equal moves are not told apart by how one processor happens to add.
        self.best = max(self._values, key=lambda move: round(self._values[move], 7))

    def loss(self, move: Move) -> float:
        """How much less than the best move it is worth."""
        if isinstance(move, Discard) and move.card is SKIP and move not in self._values:
            # Where a Skip can fall on only one seat, it may name that seat or not.
            move = Discard(SKIP, next(iter(self._obs.skip_targets), None))
        return max(self._values[self.best] - self._values[move], 0)

    @property
    def weight(self) -> float:
        """How much the decision counts for accuracy. It does not depend on what was played."""
        if isinstance(self.best, Draw):
            at_stake = min(max(map(self.loss, self._values)) / 0.1, 1)
            return max(at_stake * (0.8 if self.best.pile == "discard" else 0.2), 0.02)
        return 0.3 if self._obs.is_down else 1
