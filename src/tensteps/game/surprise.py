"""Drawing a fresh list of phases by lot."""

from typing import Final

from tensteps.game.shuffle import below, stream
from tensteps.game.stats.difficulty import MEASURED

_HARDEST: Final = 16  # Turns to lay. A harder phase should be chosen, not sprung on a table.
_EASIEST_FIRST: Final = sorted(
    (phase for phase, turns in MEASURED.items() if turns <= _HARDEST), key=MEASURED.__getitem__
)


def surprise_list(count: int, seed: bytes) -> tuple[str, ...]:
    """One phase from each of `count` bands of difficulty, so the list rises and repeats none."""
    source, phases = stream(seed, hand=0, turns=0), _EASIEST_FIRST
    bands = (
        phases[at * len(phases) // count : (at + 1) * len(phases) // count] for at in range(count)
    )
    return tuple(band[below(len(band), source)] for band in bands)
