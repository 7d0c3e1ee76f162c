"""A table as one line of a list."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.table.model import ChairKind, Status, Table, TableInfo
from tensteps.table.play.turns import awaited
from tensteps.table.protocol.table_view import DailyView, TermsView, daily, terms
from tensteps.text.guide import option_guides

RoomStep = Literal["start", "agree"]


class ListedSeat(Struct):
    kind: ChairKind
    name: str | None
    face: str | None


class Listing(Struct):
    """A table in the lobby. `changes` say how its rules differ from the default."""

    code: str
    host: str | None
    host_away: bool
    terms: TermsView
    seats: list[ListedSeat]
    changes: list[Message]


class TableSummary(Struct):
    """One of a player's unfinished tables. `people` are the seats that people hold.

    `room_step` is what the waiting room of a slow table needs from the player.
    The fields from `your_turn` on are set only for a game that is `slow` or has several people.
    `awaited` are the people whom it waits for, and has done `since` that time.
    """

    code: str
    daily: DailyView | None
    challenge: int | None
    status: Status
    names: list[str | None]
    hand: int | None
    stake: int
    seat: int
    played_at: float
    paused: bool
    slow: bool
    people: list[int]
    room_step: RoomStep | None
    your_turn: bool
    awaited: tuple[int, ...]
    since: float | None
    nudged_by: int | None
    covered: bool


def listing(table: TableInfo, host_away: bool) -> Listing:
    return Listing(
        code=table.code,
        host=None if table.host is None else table.chairs[table.host].name,
        host_away=host_away,
        terms=terms(table),
        seats=[ListedSeat(chair.kind, chair.name, chair.shown_face) for chair in table.chairs],
        changes=[rule.text for rule in option_guides(table.terms.rules) if rule.changed],
    )


def summary(table: TableInfo, player: str) -> TableSummary:
    return TableSummary(
        code=table.code,
        daily=daily(table),
        challenge=table.challenge,
        status=table.status,
        names=[chair.name for chair in table.chairs],
        hand=len(table.sheet) + 1 if table.status == "playing" else None,
        stake=table.terms.stake,
        seat=table.own_seat(player),
        played_at=table.at,
        paused=table.pause is not None,
        slow=table.terms.is_slow,
        people=table.humans,
        room_step=_room_step(table, table.own_seat(player)),
        your_turn=False,
        awaited=(),
        since=None,
        nudged_by=None,
        covered=False,
    )


def _room_step(table: TableInfo, seat: int) -> RoomStep | None:
    if table.status != "waiting" or not table.terms.is_slow:
        return None
    if seat != table.host:
        return None if table.chairs[seat].ready else "agree"
    agreed = [table.chairs[guest].ready for guest in table.guests]
    return "start" if agreed and all(agreed) else None


def with_turn(summary: TableSummary, table: Table) -> TableSummary:
    if table.status != "playing":  # It has ended since it was listed.
        return summary
    seats = () if table.pause else tuple(awaited(table))
    return replace(
        summary,
        your_turn=summary.seat in seats,
        awaited=seats,
        since=table.since if seats else None,
        nudged_by=table.nudged_by,
        covered=table.chairs[summary.seat].covered,
    )
