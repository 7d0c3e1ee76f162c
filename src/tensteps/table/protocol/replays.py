"""A game that is over: how it ended, and each hand move by move with every card face up."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from tensteps.game.cards import names
from tensteps.game.records.record import Entry, Hand, Takeover
from tensteps.game.state import Played, Seat, State
from tensteps.game.turn.moves import Stop
from tensteps.game.turn.skips import missed_turns, throws_skip
from tensteps.game.view import LogEntry, Progress, SeatView, log_line, progress_of, seat_view
from tensteps.table.model import ChairKind, Holder, Table
from tensteps.table.protocol import table_view
from tensteps.table.protocol.table_view import TableView
from tensteps.text.group_looks import GroupLook, group_look


class EarlierHolder(Struct):
    """Who had a seat until it was taken over, during or just after `hand`. `you` is the caller."""

    kind: ChairKind
    name: str
    face: str | None
    hand: int
    you: bool


class GameSummary(TableView):
    """The table as a game left it, with no `view`. `games` is the last game that is over.

    `earlier` lists, for each seat, those who had it before its last holder.
    """

    ended: float
    games: int
    hands: list[int]
    earlier: list[list[EarlierHolder]]


class OpenSeat(SeatView):
    held: list[str]
    looks: list[GroupLook]


class ReplayStep(Progress):
    """What to draw after the deal, a move, a `stop`, or the `takeover` of a seat.

    `seats` has only those that changed.
    """

    played: LogEntry | None
    stop: bool
    takeover: int | None
    drawn: str | None
    skipped: int | None
    discards: list[str]
    seats: dict[int, OpenSeat]


class HandReplay(Struct):
    """`whole` is false if the steps stop early, at a move that corrected rules refuse."""

    steps: list[ReplayStep]
    whole: bool


def game_summary(
    table: Table, player: str | None, games: int, hands: list[int], now: float
) -> GameSummary:
    seats = (seat for seat, chair in enumerate(table.chairs) if player and chair.player == player)
    seat = next(seats, None)  # Also one that was left.
    seen = replace(
        table_view.whole(table, None, now, connected=[]),
        waited=0.0,
        seat=seat,
        view=None,
        groups=None,
        skips=[],
        takeovers=[],
        shown=table_view.shown(table, seat),
        leave_cost=table_view.leave_cost(table, seat),
    )
    earlier = [[_earlier(each, player) for each in chair.earlier] for chair in table.chairs]
    return GameSummary(**asdict(seen), ended=table.at, games=games, hands=hands, earlier=earlier)


def _earlier(holder: Holder, player: str | None) -> EarlierHolder:
    is_caller = player is not None and holder.player == player
    return EarlierHolder(holder.kind, holder.name, holder.shown_face, holder.hand, is_caller)


def steps_of(hand: Hand) -> Iterator[ReplayStep]:
    before = None
    for entry, after in zip((None, *hand.entries), hand.states(), strict=False):
        yield _step(before, entry, after)
        before = after


def _step(before: State | None, entry: Entry | None, after: State) -> ReplayStep:
    is_move = isinstance(entry, Played)
    drew = is_move and before is not None and before.step == "draw"
    return {
        **progress_of(after),
        "played": log_line(after.log[-1]) if is_move else None,
        "stop": isinstance(entry, Stop),
        "takeover": entry.seat if isinstance(entry, Takeover) else None,
        "drawn": after.seat_to_move.cards[-1].name if drew else None,
        "skipped": _just_skipped(after) if is_move or entry is None else None,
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
