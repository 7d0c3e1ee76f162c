"""Who had each seat, and when. A seat's holders are numbered from 0, in order."""

from collections.abc import Iterator

from msgspec.structs import replace

from tensteps.game.records.record import Hand, Takeover
from tensteps.table.model import Chair, TableInfo


def holder_of(chair: Chair, number: int) -> Chair:
    """The chair as it was while that holder had it."""
    if number == len(chair.earlier):
        return chair
    then = chair.earlier[number]
    earlier = chair.earlier[:number]
    return Chair(then.kind, then.name, then.player, earlier=earlier, joined=chair.joined)


def holders_by_entry(table: TableInfo, hand: Hand) -> Iterator[tuple[int, ...]]:
    """Before each entry of the hand, the number of each seat's holder."""
    chairs = table.chairs[: len(hand.dealt.seats)]
    numbers = [chair.holder_at_deal(hand.dealt.hand) for chair in chairs]
    for entry in hand.entries:
        yield tuple(numbers)
        if isinstance(entry, Takeover):
            numbers[entry.seat] += 1


def chairs_of(table: TableInfo, numbers: tuple[int, ...]) -> tuple[Chair, ...]:
    """The chairs at that moment. Leaving and chips are stored as at the end, so are cleared."""
    chairs = map(holder_of, table.chairs, numbers)
    return tuple(replace(chair, left=False, left_early=False, chips=0) for chair in chairs)
