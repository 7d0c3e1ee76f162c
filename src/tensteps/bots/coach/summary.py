"""From judged hands to each seat's review of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from tensteps.bots.coach.accuracy import accuracy
from tensteps.bots.coach.verdicts import Note, SeatHand, SeatReview

MOST_MISTAKES: Final = 3
MOST_FINDS: Final = 3
MOST_TIPS: Final = 1
MOST_ALIKE: Final = 2  # Of one seat's mistakes, or finds, for the same reason.


def combine(hands: Iterable[Sequence[SeatHand]]) -> list[SeatReview]:
    """A review for each seat. A latecomer's seat is missing from the hands before it came."""
    by_seat: dict[int, list[SeatHand]] = {}
    for hand in hands:
        for seat, part in enumerate(hand):
            by_seat.setdefault(seat, []).append(part)
    return [_review(parts) for parts in by_seat.values()]


def _review(parts: list[SeatHand]) -> SeatReview:
    earned, possible = sum(part.earned for part in parts), sum(part.possible for part in parts)
    return SeatReview(
        accuracy(earned, possible, sum(part.hinted for part in parts)),
        costliest((note for part in parts for note in part.mistakes), MOST_MISTAKES),
        costliest((note for part in parts for note in part.finds), MOST_FINDS),
        costliest((note for part in parts for note in part.tips), MOST_TIPS),
    )


def costliest(notes: Iterable[Note], most: int) -> tuple[Note, ...]:
    """Without repeats: a reason is given once for a hand, and `MOST_ALIKE` times for a game."""
    kept: dict[tuple[int, str], Note] = {}
    given: Counter[str] = Counter()
    for note in sorted(notes, key=lambda note: (-note.cost, note.hand, note.index)):
        if (note.hand, note.reason.id) not in kept and given[note.reason.id] < MOST_ALIKE:
            kept[note.hand, note.reason.id] = note
            given[note.reason.id] += 1
    return tuple(kept.values())[:most]
