"""The phase finder's time on the phases and hands that are hardest for it."""

import argparse
import gc
import random
import statistics
import time
from collections.abc import Callable
from contextlib import suppress

from tensteps import IllegalMove
from tensteps.game.cards import NORMAL, WILD, Cards, names
from tensteps.game.finder.search import best_lay, missing
from tensteps.game.kinds import KINDS
from tensteps.game.phases import Need, Phase, write_phase
from tensteps.game.turn.laying import split

SIZES = ((2, 2, 2, 2, 2), (2, 2, 2, 2), (3, 3, 2, 2), (2, 2, 2), (3, 3, 4))


def split_or_explain(cards: Cards, phase: Phase) -> None:
    with suppress(IllegalMove):
        split(cards, phase, exact=False)


CALLS: dict[str, Callable[[Cards, Phase], object]] = {
    "missing": missing,
    "best_lay": lambda cards, phase: best_lay(cards, phase, exact=False),
    "best_lay, exact sizes": lambda cards, phase: best_lay(cards, phase, exact=True),
    "split, or explain": split_or_explain,
}


def hard_case(rng: random.Random) -> tuple[Cards, Phase]:
    """Many small groups, and eleven cards with up to eight wilds: nearly any plan might work."""
    kinds = rng.sample(list(KINDS.values()), rng.randint(1, 5))
    phase = tuple(Need(rng.choice(kinds), size) for size in rng.choice(SIZES))
    wilds = rng.randint(0, 8)
    return (*rng.sample(NORMAL * 2, 11 - wilds), *[WILD] * wilds), phase


def milliseconds(call: Callable[[Cards, Phase], object], cards: Cards, phase: Phase) -> float:
    start = time.process_time()
    call(cards, phase)
    return (time.process_time() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    rng = random.Random(1)
    cases = [hard_case(rng) for _ in range(parser.parse_args().hands)]
    gc.disable()  # As timeit does. A collection would be charged to whichever call it fell in.
    print(f"{'CPU ms':22}{'median':>8}{'99%':>8}{'worst':>8}")
    for name, call in CALLS.items():
        times = [milliseconds(call, *case) for case in cases]
        cards, phase = cases[times.index(max(times))]
        print(
            f"{name:22}{statistics.median(times):8.2f}{statistics.quantiles(times, n=100)[-1]:8.2f}"
            f"{max(times):8.2f}  {write_phase(phase)} from {' '.join(names(cards))}"
        )


if __name__ == "__main__":
    main()
