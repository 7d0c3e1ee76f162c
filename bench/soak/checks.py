"""What the players were told, against what the database holds at the end."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from tensteps.site.players.accounts import GRANT
from tensteps.store.schema import HALTED, events, players, results, tables


class Move(NamedTuple):
    code: str
    seq: int  # The number of moves and deals before it at its table.
    seat: int
    move: str


class Result(NamedTuple):
    code: str
    game: int
    player: str
    chips: int


@dataclass
class Told:
    """All that the server acknowledged, and how else it answered."""

    players: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    results: set[Result] = field(default_factory=set)
    revs: Counter[str] = field(default_factory=Counter)  # The latest shown of each table.
    answers: Counter[str] = field(default_factory=Counter)


def losses(told: Told, connection: Connection) -> list[str]:
    """A sentence for each thing that is wrong, once every game has been played out."""
    return [*_in_logs(told, connection), *_in_tables(connection), *_in_chips(told, connection)]


def _in_logs(told: Told, connection: Connection) -> Iterator[str]:
    logs = defaultdict(list)
    played = select(events.c.code, events.c.seat, events.c.move).where(events.c.move.is_not(None))
    for code, seat, move in connection.execute(played.order_by(events.c.rev)):
        logs[code].append((seat, move))
    for code, seq, seat, move in told.moves:
        if logs[code][seq : seq + 1] != [(seat, move)]:
            yield f"Table {code} has lost move {seq}, {move!r} by seat {seat}."
    # A script whose move was lost would make the same move again, and so mend the log.
    for (code, seq), times in Counter(move[:2] for move in told.moves).items():
        if times > 1:
            yield f"Table {code} acknowledged move {seq} {times} times."
    gapped = select(events.c.code).group_by("code").having(func.count() != func.max(events.c.rev))
    for code in connection.scalars(gapped):
        yield f"Table {code} has a gap in its log."


def _in_tables(connection: Connection) -> Iterator[str]:
    stuck = select(tables.c.code, tables.c.status).where(tables.c.status.in_([HALTED, "playing"]))
    for code, status in connection.execute(stuck):
        yield f"Table {code} is {status} at the end."


def _in_chips(told: Told, connection: Connection) -> Iterator[str]:
    rows = connection.execute(select(*(results.c[name] for name in Result._fields)))
    stored = set(map(Result._make, rows))
    for code, game, player, chips in told.results - stored:
        yield f"Table {code} has lost the result of game {game}: {chips} chips for {player}."
    due = dict.fromkeys(told.players, GRANT)
    for result in stored:
        due[result.player] += result.chips
    balances = {row.id: row.chips for row in connection.execute(select(players))}
    for player, chips in due.items():
        if balances.get(player) != chips:
            yield f"Player {player} has {balances.get(player)} chips, and by the results {chips}."
