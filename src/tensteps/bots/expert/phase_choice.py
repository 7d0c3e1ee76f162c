"""Which phase to play, where the order is free."""

from functools import lru_cache
from statistics import fmean
from typing import Final

from tensteps.bots.observation import Observation
from tensteps.game.cards import DECK
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.finder.search import missing
from tensteps.game.phases import Phase
from tensteps.game.shuffle import shuffled, stream

_SAMPLE_HANDS: Final = [
    deck[start : start + HAND_SIZE]
    for deck in (shuffled(DECK, stream(b"", hand, turns=0)) for hand in range(4))
    for start in range(0, len(DECK) - HAND_SIZE, HAND_SIZE)
]


def best_phase(obs: Observation) -> int:
    """Every phase must be done some time, so play the one that this hand suits unusually well.

    With fewer hands left than phases, the hardest need never be done, and earn no such credit.
    """
    cards = (*obs.cards, obs.top_discard) if obs.top_discard else obs.cards
    usual = {number: _usually_missing(obs.rules.phase(number)) for number in obs.open_phases}
    hardest_due = max(sorted(usual.values())[: obs.hands_left])

    def behind(number: int) -> float:
        return missing(cards, obs.rules.phase(number)) - min(usual[number], hardest_due)

    return min(obs.open_phases, key=behind)


@lru_cache(maxsize=1024)
def _usually_missing(phase: Phase) -> float:
    return fmean(missing(hand, phase) for hand in _SAMPLE_HANDS)
