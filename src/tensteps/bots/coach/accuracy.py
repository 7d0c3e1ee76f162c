"""Accuracy: what each decision can earn, what it did earn, and the number from 0 to 100."""

from math import exp
from typing import Final

from tensteps.game.messages.message import Message

# Reasons that any player would accept. Where there is none, a loss is a matter of judgement.
_OVERSIGHTS: Final = frozenset(
    f"coach-{name}"
    for name in (
        *("take-completes", "take-wild", "take-nearer", "take-fits"),
        *("take-to-swap", "deck-may-help", "deck-may-fit"),
        *("keep-wild", "keep-phase", "keep-needed", "keep-to-swap", "keep-fits"),
        *("go-out", "lay-not-break", "use-wild", "add", "swap", "shed-more", "opens-the-way"),
    )
)
# Fine points, on which good players differ.
_STYLE: Final = frozenset(
    f"coach-{name}"
    for name in ("lay", "shed-points", "keep-fits-later", "aim-not-down", "aim-ahead")
)
# The loss, in phases, that takes 63% of what there is to take.
_OVERSIGHT_SCALE: Final = 0.03
_JUDGEMENT_SCALE: Final = 0.05
_STYLE_SCALE: Final = 0.4
# The share of a decision that a matter of judgement can take.
_MOST_WITH_A_REASON: Final = 0.55
_MOST_WITH_NONE: Final = 0.12
# Most decisions are easy, so even a careless player earns 87% of what is possible.
_SPREAD: Final = 5


def is_oversight(reason: Message | None) -> bool:
    return reason is not None and reason.id in _OVERSIGHTS


def share_earned(loss: float, reason: Message | None) -> float:
    """From 0 to 1. A matter of judgement costs little, so that a good style of any kind scores."""
    if is_oversight(reason):
        return exp(-loss / _OVERSIGHT_SCALE)
    most = _MOST_WITH_A_REASON if reason else _MOST_WITH_NONE
    scale = _STYLE_SCALE if reason and reason.id in _STYLE else _JUDGEMENT_SCALE
    return 1 - most * (1 - exp(-loss / scale))


def accuracy(earned: float, possible: float, hinted: float) -> int | None:
    """`hinted` is the weight of the hinted decisions, which forfeit their own share and no more."""
    if not possible:
        return 0 if hinted else None
    return round(100 * (earned / possible) ** _SPREAD * possible / (possible + hinted))
