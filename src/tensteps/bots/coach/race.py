"""What a delay costs. The expert's model cannot say, since the expert never chooses one."""

from typing import Final

from tensteps.bots.expert.card_vectors import FACE_INDEX, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.hand_value import hand_value
from tensteps.bots.expert.placements import Placement
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD
from tensteps.game.groups import swapped_into

TURNS_FOR_LAST_CARD: Final = 4  # About how long a phase waits for the one card that it lacks.
# Chances in one turn, where the estimates have nothing better to say.
_HAND_ENDS: Final = 0.06
_FAR_RIVAL_LAYS: Final = 0.08
_NEAR_RIVAL_LAYS: Final = 0.25
_RIVAL_GOES_OUT_FIRST: Final = 0.2
# The points that change hands with laying, and with going out.
_POINTS_FOR_LAYING: Final = 45
_POINTS_FOR_GOING_OUT: Final = 30


class Race:
    """One seat against its rivals: to lay before the hand ends, and go out before they lay."""

    def __init__(self, obs: Observation, estimates: Estimates) -> None:
        value, seats = hand_value(obs), obs.view["seats"]
        self._obs, self._estimates, self.point = obs, estimates, value.point
        self._laying = value.laying + _POINTS_FOR_LAYING * value.point
        self._denying = {
            rival: worth + _POINTS_FOR_LAYING * value.point / len(obs.rivals)
            for rival, worth in zip(obs.rivals, value.denying, strict=True)
            if not seats[rival]["groups"]
        }

    def worth(self, to_lay: float, to_go_out: float) -> float:
        """In phases, for a seat that needs this many more turns. 0 is this turn."""
        danger = self._estimates.danger
        lasts = (1 - danger) ** min(to_lay, 1) * (1 - max(danger, _HAND_ENDS)) ** max(to_lay - 1, 0)
        denied = sum(
            worth * (1 - self._lays(rival)) ** to_go_out for rival, worth in self._denying.items()
        )
        is_first = (1 - max(danger, _RIVAL_GOES_OUT_FIRST)) ** to_go_out
        return float(self._laying * lasts + denied + _POINTS_FOR_GOING_OUT * self.point * is_first)

    def _lays(self, rival: int) -> float:
        return _FAR_RIVAL_LAYS + _NEAR_RIVAL_LAYS * self._estimates.by_rival[rival].is_near

    def chance_to_shed(self, placement: Placement) -> float:
        """That a card from the deck can go on the table."""
        swaps = swapped_into(placement.table.values()) if self._obs.rules.swap else 0
        drawn = self._estimates.drawn
        return float(mask_vector(placement.takes | swaps) @ drawn + drawn[FACE_INDEX[WILD]])

    def turns_to_shed(self, stuck: int, placement: Placement) -> float:
        """After a discard that leaves `stuck` cards with no place. Later groups take some."""
        return max(stuck / min(self.chance_to_shed(placement) + 0.12, 1), 1)

    @property
    def wild_thrown(self) -> float:
        """What it costs to hand the next seat a wild."""
        return 0.06 + 0.12 * self._denying.get(self._obs.next_seat, 0)
