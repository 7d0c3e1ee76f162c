"""A stored game as a record, a count of luck, or the steps of a hand.

Each hand starts from its stored position and keeps its stored result, so a later correction to the
rules can shorten the replay of a hand, but never close a game.
"""

from collections.abc import Iterator
from datetime import UTC, datetime

from tensteps.game.cards import names
from tensteps.game.phases import Phase
from tensteps.game.records.record import Entrant, Hand, Outcome, Record
from tensteps.game.records.writing import write_record
from tensteps.game.state import Played, Seat, State
from tensteps.game.stats.luck import Luck, luck_of, phases_judged
from tensteps.game.view import log_line, progress_of, seat_view
from tensteps.store.past_games import PastGame, PastHands, moves_by_hand
from tensteps.table import table_view
from tensteps.table.model import TableInfo
from tensteps.table.snapshots import setting_in, state_in, table_in
from tensteps.table.table_view import Fields
from tensteps.text.guide import group_guide


def summary(past: PastGame, player: str | None) -> Fields:
    table = table_in(past.snapshot)
    seats = (seat for seat, chair in enumerate(table.chairs) if player and chair.player == player)
    seat = next(seats, None)  # Also one that was left.
    return table_view.whole(table, None, table.since) | {
        "seat": seat,
        **table_view.private(table, seat),
        "view": None,
        "groups": None,
        "connected": [],
        "ended": table.at,
        "games": past.latest,
        "hands": past.hands,
    }


def hands_in(stored: PastHands) -> tuple[Hand, ...]:
    table = setting_in(stored.snapshot)
    results = {result.hand: result for result in table.sheet}
    played = moves_by_hand(stored, table.stands)
    return tuple(
        Hand(dealt, tuple(Played(*each) for each in moves), results.get(dealt.hand))
        for dealt, moves in zip(_deals(stored, table), played, strict=True)
    )


def _deals(stored: PastHands, table: TableInfo) -> list[State]:
    return [state_in(each, table) for each in stored.positions]


def record_file(stored: PastHands) -> tuple[str, str]:
    """A name for the file, and its text."""
    table = setting_in(stored.snapshot)
    record = Record(
        table=table.code,
        game=table.game,
        ended=f"{datetime.fromtimestamp(table.at, UTC):%Y-%m-%d %H:%M} UTC",
        secret=table.secret,
        entrants=tuple(Entrant(c.name or "", c.kind, c.left, c.nonce) for c in table.chairs),
        hands=hands_in(stored),
        outcomes=tuple(Outcome(each.place, each.done, each.score) for each in table.result or ()),
    )
    return f"ten-steps-{record.table}-{record.game}.txt", write_record(record)


def odds_needed(stored: PastHands) -> list[frozenset[Phase]]:
    """The sets of phases whose odds `luck` will ask for."""
    return phases_judged(_deals(stored, setting_in(stored.snapshot)))


def luck(stored: PastHands) -> list[Luck]:
    return luck_of(hands_in(stored))


def steps(hand: Hand) -> Iterator[Fields]:
    before = None
    for after in hand.states():
        yield _step(before, after)
        before = after


def _step(before: State | None, after: State) -> Fields:
    """What to draw after a move, or after the deal. It leaves out seats that have not changed."""
    drew = before is not None and before.step == "draw"
    return {
        **progress_of(after),
        "played": before and log_line(after.log[-1]),
        "drawn": after.seat_to_move.cards[-1].name if drew else None,
        "discards": names(after.discards[-1:]),
        "seats": {
            at: _open_seat(seat)
            for at, seat in enumerate(after.seats)
            if before is None or seat != before.seats[at]
        },
    }


def _open_seat(seat: Seat) -> Fields:
    looks = [group_guide(group) for group in seat.groups]
    return {**seat_view(seat), "held": names(seat.cards), "looks": looks}
