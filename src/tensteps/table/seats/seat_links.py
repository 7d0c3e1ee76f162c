"""Moving a guest's seat to another device, by a link that the host makes.

Whoever takes a seat sees its cards. So an owner who is there is asked first, nobody takes a second
seat in one game, and the table is shown each move.
"""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.table.model import Change, Table, new_change
from tensteps.table.refusals import Forbidden, NotNow
from tensteps.table.seats import latecomers
from tensteps.table.seats.absence import returned

MOST_TRANSFERS: Final = 20  # Of one seat, in one game.


def offer(table: Table, now: float, player: str, seat: int, key_hash: str) -> Change:
    """Let whoever brings this key take a guest's seat. It replaces any earlier key."""
    table.host_seat(player)
    _require_friendly(table)
    table.require_guest(seat)
    if len(table.chairs[seat].former) >= MOST_TRANSFERS:
        raise NotNow("moved-too-often", Message("refused-moved-too-often", most=MOST_TRANSFERS))
    return new_change(table.with_chair(seat, key=key_hash, asker=None), now, "offer", seat)


def take(
    table: Table, now: float, player: str, key_hash: str, connected: Collection[int]
) -> Change | None:
    """Take the seat that the key is for, or ask its owner for it."""
    _require_friendly(table)
    seat = next((seat for seat in table.humans if table.chairs[seat].key == key_hash), None)
    # The first to bring a link keeps it, so that the owner's yes cannot go to somebody else.
    if seat is None or table.chairs[seat].asker not in (None, player):
        raise Forbidden("bad-link", Message("refused-bad-link"))
    _require_no_other_seat(table, seat, player)
    chair = table.chairs[seat]
    # A page left open at home must not hold a seat for ever, so a covered owner counts as away.
    # In a slow game everyone is mostly offline, and a host could take a seat only to leave it.
    is_slow_game = table.terms.is_slow and table.status == "playing"
    is_away = chair.covered or (seat not in connected and not is_slow_game)
    if player == chair.player or is_away:
        return _transferred(table, now, seat, player)
    if chair.asker:
        return None
    return new_change(table.with_chair(seat, asker=player), now, "ask", seat)


def answer(table: Table, now: float, player: str, agree: bool) -> Change:
    """As a seat's owner, let it move or keep it. Either answer uses the link up."""
    seat = table.own_seat(player)
    if not (asker := table.chairs[seat].asker):
        raise NotNow("not-asked", Message("refused-not-asked"))
    if not agree:
        return new_change(table.with_chair(seat, key=None, asker=None), now, "keep", seat)
    _require_friendly(table)
    _require_no_other_seat(table, seat, asker)
    return _transferred(table, now, seat, asker)


def withdraw(table: Table, now: float, player: str) -> Change | None:
    """End the unused link to this player's seat and, for the host, those to every seat."""
    own = table.seat_of(player)
    seats = [at for at in table.humans if own in (at, table.host) and table.chairs[at].key]
    if own is None or not seats:
        return None
    for seat in seats:
        table = table.with_chair(seat, key=None, asker=None)
    return new_change(table, now, "keep", own)


def _transferred(table: Table, now: float, seat: int, player: str) -> Change:
    chair = table.chairs[seat]
    assert chair.player and chair.person_face
    if player != chair.player:
        standings = tuple(
            replace(standing, who=player) if standing.who == chair.player else standing
            for standing in table.standings
            if standing.who != player
        )
        table = table.with_chair(seat, player=player, former=(*chair.former, chair.player))
        table = replace(table, standings=standings).with_face(seat, chair.person_face)
    table = latecomers.withdrawn(table, player).with_chair(seat, key=None, asker=None)
    return new_change(returned(table, now, seat), now, "take", seat)


def _require_no_other_seat(table: Table, seat: int, player: str) -> None:
    for at, chair in enumerate(table.chairs):
        has_left = any(holder.player == player for holder in chair.earlier)
        if has_left or (at != seat and player in (chair.asker, *chair.holders)):
            raise NotNow("seated", Message("refused-seated"))


def _require_friendly(table: Table) -> None:
    table.require_not_set_game(Message("refused-set-game-others"))
    if not table.terms.is_friendly:
        raise Forbidden("not-friendly", Message("refused-not-friendly"))
    if table.status == "over":
        table.require("playing")
