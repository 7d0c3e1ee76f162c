"""Cards as NumPy vectors, with a place for each face.

A face is what a card shows. There are 50: the 48 normal ones, the wild and the Skip.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from tensteps.game.cards import NORMAL, SKIP, WILD, Card, Mask

Array = NDArray[Any]

FACES: Final = (*NORMAL, WILD, SKIP)
FACE_INDEX: Final = {card: at for at, card in enumerate(FACES)}
NORMALS: Final = len(NORMAL)
# By face and face: 1 where both show the same number.
SAME_NUMBER: Final = np.array(
    [[one.is_normal and one.number == other.number for other in FACES] for one in FACES], float
)
# From -1 for a 1, to 1 for a 12. A wild and a Skip have 0.
SIDE: Final = np.array([(card.number - 6.5) / 5.5 * card.is_normal for card in FACES])


def counts(cards: Iterable[Card], fading: float = 1) -> Array:
    """How many there are of each face. With `fading`, a card weighs less than the one after it."""
    found, weight = np.zeros(len(FACES)), 1.0
    for card in reversed(tuple(cards)):
        found[FACE_INDEX[card]] += weight
        weight *= fading
    return found


@lru_cache(maxsize=4096)
def mask_vector(mask: Mask) -> Array:
    """1 for each normal face in the mask, and 0 for every other face."""
    return counts(card for card in NORMAL if card.mask & mask)
