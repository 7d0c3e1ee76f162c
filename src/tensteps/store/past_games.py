"""Reading a game that is over: its end, one of its hands, or all of them."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, cast, func, select

from tensteps.store.database import reads
from tensteps.store.schema import events, games, hands


class PastGame(NamedTuple):
    snapshot: str
    hands: list[int]  # Their numbers.
    latest: int  # The table's last game that is over.


class PastHands(NamedTuple):
    snapshot: str
    positions: list[str]  # As each hand was dealt.
    # One text, since a row for each move would keep a thread, and the GIL, busy in Python.
    moves: str


_REV, _SEAT = cast(events.c.rev, Text), cast(events.c.seat, Text)
_MOVE_LINE = _REV + " " + events.c.kind + " " + _SEAT + " " + events.c.move


def moves_by_hand(stored: PastHands, stands: Callable[[int], bool]) -> list[list[tuple[int, str]]]:
    """Each move, stop and takeover with its seat, of the events whose numbers `stands` accepts."""
    return [[(int(seat), move) for _, seat, move in hand] for hand in _by_hand(stored, stands)]


def kinds_by_hand(stored: PastHands, stands: Callable[[int], bool]) -> list[list[str]]:
    """The kind of each of those events, which says whether a person or an AI player moved."""
    return [[kind for kind, _, _ in hand] for hand in _by_hand(stored, stands)]


def _by_hand(stored: PastHands, stands: Callable[[int], bool]) -> list[list[tuple[str, str, str]]]:
    lines = (line.split(" ", 3) for line in stored.moves.splitlines())
    found: list[list[tuple[str, str, str]]] = [[]]
    for rev, kind, seat, move in sorted(lines, key=lambda line: int(line[0])):
        if move == "deal":
            found.append([])
        elif stands(int(rev)):
            found[-1].append((kind, seat, move))
    return found


@reads
def past_game(connection: Connection, code: str, game: int) -> PastGame | None:
    if (snapshot := _snapshot(connection, code, game)) is None:
        return None
    numbers = select(hands.c.hand).filter_by(code=code, game=game).order_by(hands.c.hand)
    latest = connection.scalar(select(func.max(games.c.game)).filter_by(code=code))
    return PastGame(snapshot, list(connection.scalars(numbers)), latest or game)


@reads
def is_stored(connection: Connection, code: str, game: int) -> bool:
    return connection.scalar(select(games.c.game).filter_by(code=code, game=game)) is not None


@reads
def all_hands(
    connection: Connection, code: str, game: int, with_moves: bool = True
) -> PastHands | None:
    if (snapshot := _snapshot(connection, code, game)) is None:
        return None
    dealt = select(hands.c.position).filter_by(code=code, game=game).order_by(hands.c.hand)
    moves = _moves(connection, code, game) if with_moves else ""
    return PastHands(snapshot, list(connection.scalars(dealt)), moves)


@reads
def one_hand(connection: Connection, code: str, game: int, hand: int) -> PastHands | None:
    snapshot = _snapshot(connection, code, game)
    position = connection.scalar(
        select(hands.c.position).filter_by(code=code, game=game, hand=hand)
    )
    if snapshot is None or position is None:
        return None
    earlier = select(func.count()).select_from(hands).filter_by(code=code, game=game)
    deals = select(events.c.rev).filter_by(code=code, game=game)
    deals = deals.where(events.c.kind.in_(("start", "deal"))).order_by(events.c.rev)
    skipped = connection.scalar(earlier.where(hands.c.hand < hand))
    own, *following = connection.scalars(deals.offset(skipped).limit(2))
    within = [events.c.rev > own, *(events.c.rev < rev for rev in following)]
    return PastHands(snapshot, [position], _moves(connection, code, game, *within))


def _snapshot(connection: Connection, code: str, game: int) -> str | None:
    snapshot: str | None = connection.scalar(
        select(games.c.snapshot).filter_by(code=code, game=game)
    )
    return snapshot


def _moves(connection: Connection, code: str, game: int, *within: ColumnElement[bool]) -> str:
    """A line for each move, in any order. Other events give NULL, which SQL leaves out."""
    lines = select(func.aggregate_strings(_MOVE_LINE, "\n"))
    lines = lines.where(events.c.code == code, events.c.game == game, *within)
    return connection.scalar(lines) or ""
