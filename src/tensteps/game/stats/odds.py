"""The odds of fair deals. A `Spread` lists the chance of 0, 1, 2 and so on."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import ceil, comb
from operator import itemgetter
from typing import Final

from tensteps.game.cards import DECK, SKIP, WILD, Cards
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.finder.search import fewest_gaps_alone, missing
from tensteps.game.phases import Need, Phase, write_phase
from tensteps.game.shuffle import below, stream

Spread = tuple[float, ...]

SAMPLE_SIZE: Final = 2000
PARTS: Final = 40  # The sample is counted in this many steps, each of them short.
_UNKNOWN: Final = 255
_NEGLIGIBLE: Final = 1e-12
_WILDS: Final = DECK.count(WILD)

WILDS_IN_A_DEAL: Final[Spread] = tuple(
    comb(_WILDS, wilds) * comb(len(DECK) - _WILDS, HAND_SIZE - wilds) / comb(len(DECK), HAND_SIZE)
    for wilds in range(_WILDS + 1)
)


def mean(spread: Spread) -> float:
    return sum(value * chance for value, chance in enumerate(spread))


def share_below(total: int, spreads: Iterable[Spread]) -> float:
    """The chance that one draw from each spread sums to less than `total`, plus half that of a tie.

    With ties halved, fair cards give under 0.025 about one time in forty, even if ties are common.
    """
    least, sums = 0, [1.0]
    for spread in spreads:
        longer = [0.0] * (len(sums) + len(spread) - 1)
        for value, chance in enumerate(spread):
            for so_far, earlier in enumerate(sums, start=value):
                longer[so_far] += earlier * chance
        # Without its far tails the list grows only as the root of a game's length.
        kept = [at for at, chance in enumerate(longer) if chance > _NEGLIGIBLE]
        least, sums = least + kept[0], longer[kept[0] : kept[-1] + 1]
    return sum(
        chance if value < total else chance / 2
        for value, chance in enumerate(sums, start=least)
        if value <= total
    )


@lru_cache(maxsize=1024)
def cards_short(phases: frozenset[Phase]) -> Spread:
    """How many cards a deal is short of the nearest of these phases, estimated from a sample."""
    nearest = b"".join(count_part(phases, part) for part in range(PARTS))
    chances = [0.0] * (HAND_SIZE + 1)
    for short, (_, weight) in zip(nearest, _sample(), strict=True):
        chances[short] += weight
    return tuple(chances)


def count_part(phases: frozenset[Phase], part: int) -> bytes:
    """The shortfalls in one part of the sample. They are kept, so a caller may count ahead."""
    counted, size = _parts_counted(phases), ceil(len(_sample()) / PARTS)
    if part not in counted:
        deals = range(len(_sample()))[part * size : (part + 1) * size]
        # A set's order differs from run to run, and the work that `_nearest` does would too.
        ordered = sorted(phases, key=write_phase)
        counted[part] = bytes(_nearest(ordered, deal) for deal in deals)
    return counted[part]


@lru_cache(maxsize=4096)
def _parts_counted(_: frozenset[Phase]) -> dict[int, bytes]:
    return {}


def _nearest(phases: list[Phase], deal: int) -> int:
    """The finder is slow, so it is asked only about phases that could be the nearest."""
    cards, nearest = _sample()[deal][0], HAND_SIZE
    wilds, usable = cards.count(WILD), len(cards) - cards.count(SKIP)
    bounds = [(_lower_bound(phase, deal, wilds, usable), phase) for phase in phases]
    for bound, phase in sorted(bounds, key=itemgetter(0)):
        if bound >= nearest:
            break
        known = _shortfalls(phase)
        if known[deal] == _UNKNOWN:
            known[deal] = missing(cards, phase)
        nearest = min(nearest, known[deal])
    return nearest


def _lower_bound(phase: Phase, deal: int, wilds: int, usable: int) -> int:
    """A lower bound on the cards missing: each group has its own gaps, and a Skip fills none."""
    gaps = size = 0
    for need in phase:
        known = _gaps(need)
        if known[deal] == _UNKNOWN:
            known[deal] = fewest_gaps_alone(_sample()[deal][0], need)
        gaps, size = gaps + known[deal], size + need.size
    return max(gaps - wilds, size - usable, 0)


@lru_cache(maxsize=1024)
def _shortfalls(_: Phase) -> bytearray:
    """For each deal of the sample, filled in as needed."""
    return bytearray([_UNKNOWN]) * len(_sample())


@cache
def _gaps(_: Need) -> bytearray:
    return bytearray([_UNKNOWN]) * len(_sample())


@cache
def _sample() -> list[tuple[Cards, float]]:
    """Fixed deals and their weights. Wilds decide the most, so each count has its exact share."""
    source, sample = stream(b"usual deals", hand=0, turns=0), []
    for wilds, chance in enumerate(WILDS_IN_A_DEAL):
        deals = ceil(SAMPLE_SIZE * chance)
        for _ in range(deals):
            rest = [card for card in DECK if card is not WILD]
            others = [rest.pop(below(len(rest), source)) for _ in range(HAND_SIZE - wilds)]
            sample.append(((*others, *[WILD] * wilds), chance / deals))
    return sample
