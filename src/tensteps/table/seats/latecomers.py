"""Letting a watcher into a game: into an AI player's seat at once, or a new one at the next deal.

Whoever has held a seat has seen its cards, and so gets no other in that game.
"""

from typing import Final, Literal

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.rules import PLAYERS
from tensteps.game.turn.moves import Join
from tensteps.game.turn.play import play
from tensteps.table.faces import default_face
from tensteps.table.model import (
    Chair,
    Change,
    Holder,
    Latecomer,
    Pause,
    Player,
    Table,
    TableInfo,
    new_change,
)
from tensteps.table.refusals import Forbidden, Invalid, NotNow, Refusal, TooMany

TAKEOVER: Final = "takeover"
MOST_ASKS: Final = 3  # By one watcher, in one game.
MOST_WAITING: Final = 8
MOST_REMEMBERED: Final = 30

# `closed` is for one who cannot ask in this game, or cannot ask again.
OwnRequest = Literal["asking", "let-in", "turned-away", "closed"]


def ask(table: Table, now: float, player: Player) -> Change | None:
    """As a watcher, ask the host for a seat in the game that is going on."""
    before = table.latecomer(player.id)
    if table.seat_of(player.id) is not None or (before and before.is_waiting):
        return None
    table.require_not_set_game(Message("refused-set-game-others"))
    table.require("playing")
    if not table.terms.is_friendly:
        raise Forbidden("not-friendly", Message("refused-no-latecomers"))
    if refusal := _why_closed(table, player.id):
        raise refusal
    if not seats_to_take(table) and (refusal := _why_no_new_seat(table)):
        raise refusal
    if len(table.waiting) >= MOST_WAITING:
        raise TooMany("too-many-asking", Message("refused-too-many-asking", most=MOST_WAITING))
    asks = before.asks + 1 if before else 1
    asking = Latecomer(player.id, table.rev + 1, player.name, player.face, asks=asks)
    others = [each for each in table.latecomers if each is not before]
    if len(others) >= MOST_REMEMBERED:
        others.remove(next(each for each in others if not each.is_waiting))
    return new_change(replace(table, latecomers=(*others, asking)), now, "ask-to-play")


def _why_closed(table: TableInfo, player: str) -> Refusal | None:
    if any(player in chair.holders for chair in table.chairs):
        return NotNow("seated", Message("refused-seated"))
    if player in table.barred:
        return Forbidden("removed", Message("refused-removed"))
    if (before := table.latecomer(player)) and before.asks >= MOST_ASKS:
        return TooMany("asked-too-often", Message("refused-asked-too-often", most=MOST_ASKS))
    return None


def own_request(table: TableInfo, player: str | None) -> OwnRequest | None:
    if player is None or table.status != "playing" or table.seat_of(player) is not None:
        return None
    status = asked.status if (asked := table.latecomer(player)) else None
    if status in ("asking", "let-in"):
        return status
    if _why_closed(table, player):
        return "closed"
    return "turned-away" if status == "turned-away" else None


def say_why_closed(table: TableInfo, player: str | None) -> Message | None:
    """The sentence for a request that is `closed`."""
    is_closed = own_request(table, player) == "closed"
    refusal = _why_closed(table, player) if player and is_closed else None
    return refusal.said if refusal else None


def seats_to_take(table: Table) -> list[int]:
    """Those of AI players, and those that were left. A stand-in's seat still has its owner."""
    return [seat for seat in table.in_play.playing if not table.chairs[seat].is_owned]


def has_new_seat(table: Table) -> bool:
    return not _why_no_new_seat(table)


def _why_no_new_seat(table: Table) -> Refusal | None:
    promised = sum(each.status == "let-in" for each in table.latecomers)
    if len(table.chairs) + promised >= max(PLAYERS):
        return NotNow("table-full", Message("move-join-table-full", most=max(PLAYERS)))
    if table.in_play.is_last_hand:
        return NotNow("last-hand", Message("refused-no-more-deals"))
    return None


def deciders(table: TableInfo) -> list[int]:
    """The host or, while a stand-in plays for the host, everyone seated."""
    host = table.host
    return table.humans if host is None or table.chairs[host].covered else [host]


def let_in(
    table: Table, now: float, player: str, ticket: int, seat: int | None = None
) -> Change | None:
    """As host, give a latecomer an AI player's `seat` now, or else a new seat at the next deal."""
    host, latecomer = _answering(table, player, ticket)
    if seat is not None:
        return _take_over(table, now, host, latecomer, seat)
    if latecomer.status == "let-in":
        return None
    if refusal := _why_no_new_seat(table):
        raise refusal
    return new_change(table.with_latecomer(latecomer.player, status="let-in"), now, "let-in", host)


def turn_away(table: Table, now: float, player: str, ticket: int) -> Change:
    """As host, say no to a latecomer."""
    host, latecomer = _answering(table, player, ticket)
    table = table.with_latecomer(latecomer.player, status="turned-away", name="", face=None)
    return new_change(table, now, "turn-away", host)


def withdrawn(table: Table, player: str) -> Table:
    """Only the count of their asks is kept."""
    return table.with_latecomer(player, status="gone", name="", face=None)


def _answering(table: Table, player: str, ticket: int) -> tuple[int, Latecomer]:
    seat = table.own_seat(player)
    if seat not in deciders(table):
        table.host_seat(player)
    table.require("playing")
    if not (latecomer := next((each for each in table.waiting if each.ticket == ticket), None)):
        raise NotNow("not-asked", Message("refused-not-asking"))
    return seat, latecomer


def _take_over(table: Table, now: float, host: int, latecomer: Latecomer, seat: int) -> Change:
    if seat not in seats_to_take(table):
        raise Invalid("bad-seat", Message("refused-not-an-ai-seat"))
    state, old = table.in_play, table.chairs[seat]
    # The latecomer needs a whole turn, and the host may have had no clock so far.
    keeps_clock = table.terms.is_slow and table.clock and seat != state.turn
    holder = Holder(old.kind, old.name or "", state.hand, old.player, len(state.log))
    earlier = (*old.earlier, holder)
    # The nonce stays, since the deals are made from it.
    chair = Chair("human", nonce=old.nonce, former=old.former, earlier=earlier, joined=old.joined)
    hints_for = tuple(at for at in table.terms.hints_for if at != seat)
    table = replace(
        table,
        chairs=(*table.chairs[:seat], chair, *table.chairs[seat + 1 :]),
        terms=replace(table.terms, hints_for=hints_for),
    )
    if not keeps_clock:
        table = replace(table, since=now, pause=table.pause and Pause(host, now))
    return new_change(_seated(table, latecomer, seat), now, TAKEOVER, seat, TAKEOVER)


def with_new_seats(table: Table) -> Table:
    """Just before a deal: seat those who have been let in."""
    for latecomer in table.waiting:
        if latecomer.status == "let-in" and not table.in_play.playoff:
            state = play(table.in_play, Join())
            chairs = (*table.chairs, Chair("human", joined=state.hand + 1))
            sheet = tuple(replace(row, seats=(*row.seats, None)) for row in table.sheet)
            table = replace(table, state=state, chairs=chairs, sheet=sheet)
            table = _seated(table, latecomer, len(chairs) - 1)
    return table


def _seated(table: Table, latecomer: Latecomer, seat: int) -> Table:
    player = latecomer.player
    table = withdrawn(table, player).with_chair(seat, player=player, name=latecomer.name)
    return table.with_face(seat, latecomer.face or default_face(player))
