"""The phase as nearly as a hand makes it: which of its cards would go where, and the gaps."""

from tensteps.game.cards import WILD, Card, Cards, mask_of
from tensteps.game.finder.search import fill, nearest_plan
from tensteps.game.kinds import Slot
from tensteps.game.phases import Phase

Row = list[tuple[Slot, Card | None]]


def nearest_groups(cards: Cards, phase: Phase) -> list[Row]:
    """Each slot of each group, with its card or None. There are as many gaps as are `missing`."""
    rows, wilds = _normal_cards(cards, phase), cards.count(WILD)
    for at, need in enumerate(phase):
        # Wilds alone make no group. Any normal card can start one, so one moves over if it can.
        if not _held(rows[at]) and len(_held(donor := max(rows, key=lambda r: len(_held(r))))) > 1:
            index, card = _held(donor)[-1]
            donor[index] = donor[index][0], None
            rows[at] = _normal_cards((card,), (need,))[0]
    for row in rows:
        gaps = [at for at, (_, card) in enumerate(row) if card is None]
        for at in (gaps if _held(row) else gaps[1:])[:wilds]:
            row[at], wilds = (row[at][0], WILD), wilds - 1
    return rows


def _normal_cards(cards: Cards, phase: Phase) -> list[Row]:
    plan = nearest_plan(cards, phase)[1]
    return [
        [(slot, None if card is WILD else card) for slot, card in zip(way.slots, row, strict=True)]
        for way, row in zip(plan, fill(mask_of(cards), phase, plan, exact=True), strict=True)
    ]


def _held(row: Row) -> list[tuple[int, Card]]:
    return [(at, card) for at, (_, card) in enumerate(row) if card]
