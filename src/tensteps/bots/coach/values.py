"""What each move in a position is worth, in phases, by what the seat to move can see."""

from collections.abc import Sequence
from typing import Final

from tensteps.bots.coach.draws import draw_values
from tensteps.bots.coach.plays import play_values
from tensteps.bots.expert.model import load
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, WILD
from tensteps.game.finder.search import missing
from tensteps.game.groups import End
from tensteps.game.turn.moves import Discard, Draw, Hit, Move

# Against a discard while the phase is short, which weighs 1.
_WEIGHT_WITH_THE_PHASE: Final = 0.3
_WEIGHT_OF_PILE: Final = {"discard": 0.8, "deck": 0.2}  # By which is right. The deck is a habit.
_LEAST_WEIGHT: Final = 0.02
_MUCH_AT_STAKE: Final = 0.1  # In phases. A closer draw weighs less.


class MoveValues:
    """Covers every draw and discard, the best other moves, and the legal moves in `also`."""

    def __init__(self, obs: Observation, also: Sequence[Move]) -> None:
        is_draw = obs.view["step"] == "draw"
        self._values = draw_values(load(), obs) if is_draw else play_values(load(), obs, also)
        self._obs = obs
        # Rounded, so that equal moves are not told apart by how one processor happens to add.
        best = max(self._values, key=lambda move: round(self._values[move], 7))
        self.best, self._best_value = _as_listed(obs, best), self._values[best]

    def loss(self, move: Move) -> float:
        """How much less than the best move it is worth."""
        if isinstance(move, Discard) and move.card is SKIP and move not in self._values:
            # Where a Skip can fall on only one seat, it may name that seat or not.
            move = Discard(SKIP, next(iter(self._obs.skip_targets), None))
        return max(self._best_value - self._values[move], 0)

    @property
    def weight(self) -> float:
        """How much the decision counts for accuracy. It does not depend on what was played."""
        obs = self._obs
        weight = 1 if not obs.is_down and missing(obs.cards, obs.phase) else _WEIGHT_WITH_THE_PHASE
        if not isinstance(self.best, Draw):
            return weight
        at_stake = min(max(map(self.loss, self._values)) / _MUCH_AT_STAKE, 1)
        share = _WEIGHT_OF_PILE[self.best.pile] * (1 if obs.is_down else weight)
        return max(at_stake * share, _LEAST_WEIGHT)


def _as_listed(obs: Observation, move: Move) -> Move:
    """The same move as `legal_moves` writes it: a wild that goes on a run names its end."""
    if isinstance(move, Hit) and move.card is WILD and not move.end:
        group = obs.table[move.seat, move.group]
        if group.kind.is_run:
            end: End = "high" if "high" in group.ends_for(WILD) else "low"
            return Hit(WILD, move.seat, move.group, end)
    return move
