"""The named lists of phases."""

from typing import Final

STANDARD: Final = (
    "set 3 + set 3",
    "set 3 + run 4",
    "set 4 + run 4",
    "run 7",
    "run 8",
    "run 9",
    "set 4 + set 4",
    "colour 7",
    "set 5 + set 2",
    "set 5 + set 3",
)
MASTERS: Final = (
    "set 2 + set 2 + set 2 + set 2",
    "colour 6",
    "set 4 + run 4",
    "run 8",
    "colour 7",
    "run 9",
    "set 4 + set 4",
    "colour-run 4 + set 3",
    "set 5 + set 3",
    "set 5 + colour-run 3",
)

# Our own lists. Each rises in difficulty, as game/stats/difficulty.py has it measured.
GENTLE: Final = (
    "set 2 + set 2",
    "set 2 + run 3",
    "run 4",
    "run 3 + run 3",
    "set 3 + run 3",
    "run 5",
    "set 3 + colour 4",
    "set 3 + run 4",
    "run 6",
    "colour 6",
)
ODDS_AND_EVENS: Final = (
    "parity 6",
    "set 3 + parity 4",
    "run 3 + parity 6",
    "colour-parity 4 + parity 4",
    "parity 8",
    "colour-parity 4 + colour-parity 3",
    "set 4 + parity 5",
    "parity 9",
    "set 4 + parity 6",
    "parity 10",
)
COLOURS: Final = (
    "colour 3 + colour 3",
    "colour 5",
    "colour 4 + colour 4",
    "colour-run 3 + colour 4",
    "colour 6",
    "colour 6 + colour 3",
    "colour-run 4 + colour 4",
    "colour 7",
    "colour 6 + colour 4",
    "colour 8",
)
RUNS: Final = (
    "run 4",
    "run 3 + run 3",
    "run 4 + run 3",
    "run 6",
    "run 4 + run 4",
    "run 5 + run 4",
    "run 8",
    "run 9",
    "run 5 + run 5",
    "run 10",
)
TWENTY: Final = (
    "set 2 + colour 4",
    "set 2 + set 2 + set 2",
    "parity 7",
    "set 3 + run 3",
    "set 2 + run 5",
    "set 3 + run 4",
    "parity 8",
    "run 5 + run 3",
    "set 3 + run 5",
    "set 3 + colour 5",
    "set 2 + run 7",
    "run 8",
    "set 3 + run 6",
    "run 9",
    "set 4 + run 5",
    "set 3 + set 3 + set 3",
    "colour 8",
    "set 4 + set 4",
    "set 4 + run 6",
    "set 5 + set 4",
)
VERY_HARD: Final = (
    "set 4 + set 3",
    "run 6 + run 4",
    "set 4 + colour 5",
    "colour-run 5 + set 3",
    "colour-run 4 + colour-run 4",
    "set 4 + run 6",
    "colour 9",
    "set 6 + set 2",
    "set 5 + run 5",
    "set 5 + set 5",
)

# Easiest first, by the mean difficulty of their phases.
LISTS: Final[dict[str, tuple[str, ...]]] = {
    "gentle": GENTLE,
    "odds-and-evens": ODDS_AND_EVENS,
    "colours": COLOURS,
    "runs": RUNS,
    "twenty": TWENTY,
    "standard": STANDARD,
    "masters": MASTERS,
    "very-hard": VERY_HARD,
}
