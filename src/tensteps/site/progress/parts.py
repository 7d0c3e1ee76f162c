"""One player's part in a finished game, from the game's last snapshot."""

from contextlib import suppress
from functools import lru_cache
from typing import Final, NamedTuple

from tensteps.bots.levels import LEVELS
from tensteps.game.kinds import KINDS
from tensteps.game.phases import Phase, write_phase
from tensteps.table.model import ChairKind, TableInfo
from tensteps.table.refusals import TooNew
from tensteps.table.snapshots import Damaged, info_in

STRENGTHS: Final[tuple[ChairKind, ...]] = (*LEVELS, "human")  # Of rivals, the weakest first.


class PhaseTry(NamedTuple):
    """One hand's try at a phase."""

    line: int  # Of the score sheet, from 1.
    phase: str
    is_laid: bool


class Part(NamedTuple):
    table: TableInfo
    seat: int
    earlier_people: int  # Who had the seat before this player, and so left it.
    # From the player's first whole hand to the game's end: a snapshot does not say when they left.
    tries: list[PhaseTry]

    @property
    def strongest_rival(self) -> ChairKind:
        rivals = (chair.kind for at, chair in enumerate(self.table.chairs) if at != self.seat)
        return max(rivals, key=STRENGTHS.index)

    @property
    def is_practice(self) -> bool:
        return bool(self.table.daily and self.table.daily.practice)


def part_in(snapshot: str | None, player: str) -> Part | None:
    """None if the snapshot is missing, damaged, or from a later release."""
    with suppress(Damaged, TooNew, IndexError):
        table = info_in(snapshot or "")
        for seat, chair in enumerate(table.chairs):
            holders = [*(each.player for each in chair.earlier), chair.player]
            if player in holders:
                earlier = chair.earlier[: holders.index(player)]
                tries = _tries(table, seat, after_hand=earlier[-1].hand if earlier else 0)
                return Part(table, seat, sum(each.kind == "human" for each in earlier), tries)
    return None


def _tries(table: TableInfo, seat: int, after_hand: int) -> list[PhaseTry]:
    return [
        PhaseTry(line, phase_key(table.terms.rules.phase(played.phase)), played.laid)
        for line, hand in enumerate(table.sheet, 1)
        if (played := hand.seats[seat]) and played.phase and hand.hand > after_hand
    ]


@lru_cache(maxsize=1024)
def phase_key(phase: Phase) -> str:
    """Its groups in one order, so that `run 4 + set 3` is `set 3 + run 4`."""
    kinds = list(KINDS.values())
    return write_phase(tuple(sorted(phase, key=lambda need: (kinds.index(need.kind), -need.size))))
