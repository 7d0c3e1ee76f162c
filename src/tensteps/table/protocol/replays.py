"""A game that is over: how it ended, and each hand move by move with every card face up."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from tensteps.game.cards import names
from tensteps.game.records.record import Hand
from tensteps.game.state import Seat, State
from tensteps.game.turn.skips import missed_turns, throws_skip
from tensteps.game.view import LogEntry, Progress, SeatView, log_line, progress_of, seat_view
from tensteps.table.model import Table
from tensteps.table.protocol import table_view
from tensteps.table.protocol.table_view import TableView
from tensteps.text.group_looks import GroupLook, group_look


class GameSummary(TableView):
    """The table as a game left it, with no `view`. `games` is the last game that is over."""

    ended: float
    games: int
    hands: list[int]


class OpenSeat(SeatView):
    held: list[str]
    looks: list[GroupLook]


class ReplayStep(Progress):
    """What to draw after a move, or after the deal. `seats` has only those that changed."""

    played: LogEntry | None
    drawn: str | None
    skipped: int | None
    discards: list[str]
    seats: dict[int, OpenSeat]


class HandReplay(Struct):
    """`whole` is false if the steps stop early, at a move that corrected rules refuse."""

    steps: list[ReplayStep]
    whole: bool


def game_summary(table: Table, player: str | None, games: int, hands: list[int]) -> GameSummary:
    seats = (seat for seat, chair in enumerate(table.chairs) if player and chair.player == player)
    seat = next(seats, None)  # Also one that was left.
    seen = replace(
        table_view.whole(table, None, table.since, connected=[]),
        seat=seat,
        view=None,
        groups=None,
        skips=[],
        shown=table_view.shown(table, seat),
        leave_cost=table_view.leave_cost(table, seat),
    )
    return GameSummary(**asdict(seen), ended=table.at, games=games, hands=hands)


def steps_of(hand: Hand) -> Iterator[ReplayStep]:
    before = None
    for after in hand.states():
        yield _step(before, after)
        before = after


def _step(before: State | None, after: State) -> ReplayStep:
    drew = before is not None and before.step == "draw"
    return {
        **progress_of(after),
        "played": log_line(after.log[-1]) if before else None,
        "drawn": after.seat_to_move.cards[-1].name if drew else None,
        "skipped": _just_skipped(after),
        "discards": names(after.discards[-1:]),
        "seats": {
            at: _open_seat(seat)
            for at, seat in enumerate(after.seats)
            if before is None or seat != before.seats[at]
        },
    }


def _just_skipped(state: State) -> int | None:
    """The seat that the last move, or else the deal, made miss a turn."""
    if state.log and not throws_skip(state.log[-1]):
        return None
    last = len(state.log) - 1 if state.log else None
    return next((each.seat for each in missed_turns(state) if each.entry == last), None)


def _open_seat(seat: Seat) -> OpenSeat:
    looks = [group_look(group) for group in seat.groups]
    return {**seat_view(seat), "held": names(seat.cards), "looks": looks}
