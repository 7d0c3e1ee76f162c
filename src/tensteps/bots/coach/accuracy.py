"""Accuracy: what each decision can earn, what it did earn, and the number from 0 to 100."""

from math import exp
from typing import Final

from tensteps.game.messages.message import Message

# Reasons that any player would accept. Where there is none, a loss is a matter of judgement.
_OVERSIGHTS: Final = frozenset(
    f"coach-{name}"
    for name in (
        *("take-completes", "take-wild", "take-nearer", "take-fits", "take-fits-later"),
        *("take-to-swap", "take-longer", "deck-may-help", "deck-may-fit"),
        *("keep-wild", "keep-phase", "keep-needed", "keep-to-swap", "keep-fits"),
        *("go-out", "lay-not-break", "use-wild", "add", "swap", "shed-more"),
    )
)
# The loss, in phases, that takes 63% of what there is to take.
_OVERSIGHT_SCALE: Final = 0.03
_JUDGEMENT_SCALE: Final = 0.06
_MOST_FOR_JUDGEMENT: Final = 0.35
# Most decisions are easy, so even a careless player earns 87% of what is possible.
_SPREAD: Final = 5


def is_oversight(reason: Message | None) -> bool:
    return reason is not None and reason.id in _OVERSIGHTS


def share_earned(loss: float, reason: Message | None) -> float:
    """From 0 to 1. A matter of judgement costs little, so that a good style of any kind scores."""
    if is_oversight(reason):
        return exp(-loss / _OVERSIGHT_SCALE)
    return 1 - _MOST_FOR_JUDGEMENT * (1 - exp(-loss / _JUDGEMENT_SCALE))


def accuracy(earned: float, possible: float) -> int | None:
    return round(100 * (earned / possible) ** _SPREAD) if possible else None
