"""A phase in a few numbers near 0, so that what was learned on some carries over to others."""

from functools import lru_cache
from typing import NamedTuple

from tensteps.game.phases import Phase


class PhaseShape(NamedTuple):
    sets: float
    runs: float
    colours: float
    parities: float
    longest: float
    size: float


@lru_cache(maxsize=1024)
def phase_shape(phase: Phase) -> PhaseShape:
    return PhaseShape(
        sum(need.size for need in phase if need.kind.name == "set") / 5 - 0.8,
        sum(need.size for need in phase if need.kind.is_run) / 5 - 0.6,
        sum(need.size for need in phase if need.kind.one_colour) / 5,
        sum(need.size for need in phase if "parity" in need.kind.name) / 5,
        max((need.size for need in phase), default=0) / 3 - 2,
        max(sum(need.size for need in phase) - 7.5, -2.5) / 1.5,
    )


class PhaseMix(NamedTuple):
    """All are 0 for the standard phases."""

    many_groups: float
    colour_runs: float
    mixed: float  # One card may suit groups of different kinds, as a red 5 does in `set + colour`.


@lru_cache(maxsize=1024)
def phase_mix(phase: Phase) -> PhaseMix:
    kinds = {need.kind.name for need in phase}
    return PhaseMix(
        len(phase) > 2,
        sum(need.size for need in phase if need.kind.is_run and need.kind.one_colour) / 5,
        len(kinds) > 1 and kinds != {"set", "run"},
    )
