"""Putting one stored hand before the coach. This runs in the worker."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from tensteps.bots.coach.verdicts import SeatHand
from tensteps.game.records.record import Hand
from tensteps.game.state import Played
from tensteps.site.history.past_games import hands_in
from tensteps.site.reviews.holders import holder_of, holders_by_entry
from tensteps.store.past_games import PastHands, kinds_by_hand
from tensteps.table.model import TableInfo
from tensteps.table.play.turns import BY_HUMAN
from tensteps.table.snapshots import info_in


class JudgedPart(NamedTuple):
    """One holder's part in a hand, or in a stretch of it between takeovers.

    `tops` has the top discard at each of its notes, by their `index`.
    """

    hand: int
    seat: int
    holder: int
    judged: SeatHand
    hinted: int
    tops: dict[int, str | None]


def judged_parts(stored: PastHands, hinted_in_log: frozenset[int]) -> list[JudgedPart]:
    # Imported late: only the worker pays for NumPy.
    from tensteps.bots.coach.judging import judge_hand

    table, [hand] = info_in(stored.snapshot), hands_in(stored)
    holders = list(holders_by_entry(table, hand))
    movers = _own_moves(stored, table, hand, holders)
    log = (index for index, entry in enumerate(hand.entries) if isinstance(entry, Played))
    hinted = {index for logged, index in enumerate(log) if logged in hinted_in_log}
    tops = [state.discards[-1].name if state.discards else None for state in hand.states()]
    everything, parts = range(len(hand.entries)), []
    for numbers, stretch in groupby(everything, holders.__getitem__):
        if own := movers.keys() & stretch:
            judged = judge_hand(hand, hinted & own, not_own=set(everything) - own)
            counts = Counter(movers[index] for index in hinted & own)
            for seat, each in enumerate(judged):
                whose = hand.dealt.hand, seat, numbers[seat]
                parts.append(JudgedPart(*whose, each, counts[seat], _tops_at_notes(each, tops)))
    return parts


def _tops_at_notes(judged: SeatHand, tops: list[str | None]) -> dict[int, str | None]:
    notes = (*judged.mistakes, *judged.finds, *judged.tips)
    return {note.index: tops[note.index] for note in notes}


def _own_moves(
    stored: PastHands, table: TableInfo, hand: Hand, holders: list[tuple[int, ...]]
) -> dict[int, int]:
    """The seat of each entry that is a move, unless an AI player made it in a person's place."""
    [kinds] = kinds_by_hand(stored, table.stands)
    own = {}
    for index, (entry, kind, numbers) in enumerate(zip(hand.entries, kinds, holders, strict=True)):
        if isinstance(entry, Played):
            holder = holder_of(table.chairs[entry.seat], numbers[entry.seat])
            if kind == BY_HUMAN or holder.kind != "human":
                own[index] = entry.seat
    return own
