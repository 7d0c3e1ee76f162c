"""The waiting room: opening a table, taking and giving up seats, and agreeing terms.

Like everything that a table does, each function here only decides. It returns a `Change` for the
room to store, or None if there is nothing to change, or raises a `Refusal`.
"""

import secrets
from operator import attrgetter
from typing import Final

from msgspec import UNSET
from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.rules import Rules
from tensteps.table import club_games
from tensteps.table.codes import new_code
from tensteps.table.faces import default_face
from tensteps.table.model import Chair, ChairKind, Change, Player, Table, Terms, new_change
from tensteps.table.refusals import Forbidden, Invalid, NotNow
from tensteps.table.seats import handicaps
from tensteps.table.terms import TermsRequest, amended, chairs_for, check_terms

MOST_BARRED: Final = 50
_DEFAULT_SEATS: Final[list[ChairKind]] = ["human", "human"]
_needs_agreement: Final = attrgetter("rules", "stake", "hints_for", "slow_clock")


def open_table(now: float, host: Player, asked: TermsRequest) -> Change:
    kinds = _DEFAULT_SEATS if asked.seats is UNSET else asked.seats
    if "human" not in kinds:
        raise Invalid("bad-seats", Message("refused-seats-need-host"))
    seat, terms = kinds.index("human"), amended(Terms(Rules()), asked)
    check_terms(terms, len(kinds))
    chairs = chairs_for(kinds, old=[Chair("human", host.name, host.id)])
    return _seated(new_table(terms, chairs, seat), now, host, seat, "open")


def new_table(terms: Terms, chairs: tuple[Chair, ...], host: int) -> Table:
    return Table(code=new_code(), terms=terms, chairs=chairs, host=host, secret=new_secret())


def join(table: Table, now: float, player: Player, version: int | None) -> Change | None:
    if table.seat_of(player.id) is not None:
        return None
    table.require("waiting")
    _require_seen(table, version)
    if player.id in table.barred:
        raise Forbidden("removed", Message("refused-removed"))
    seat = next((seat for seat, chair in enumerate(table.chairs) if chair.is_free), None)
    if seat is None:
        raise NotNow("table-full", Message("refused-table-full"))
    return _seated(table, now, player, seat, "join")


def agree(table: Table, now: float, player: str, version: int | None) -> Change | None:
    """As a guest, accept the terms."""
    seat = table.own_seat(player)
    table.require("waiting")
    _require_seen(table, version)
    return None if table.chairs[seat].ready else agreed(table, now, seat, "agree")


def _seated(table: Table, now: float, player: Player, seat: int, kind: str) -> Change:
    table = table.with_chair(seat, player=player.id, name=player.name)
    return agreed(table.with_face(seat, player.face or default_face(player.id)), now, seat, kind)


def agreed(table: Table, now: float, seat: int, kind: str) -> Change:
    """The event of this `kind`, by which the seat accepts the terms."""
    # The wait for the host to start began with the first guest. Later ones do not prolong it.
    is_waiting = any(table.chairs[guest].ready for guest in table.guests)
    since = table.since if is_waiting and seat != table.host else now
    return new_change(replace(table.with_chair(seat, ready=True), since=since), now, kind, seat)


def _require_seen(table: Table, version: int | None) -> None:
    if version not in (None, table.terms.version):
        raise NotNow("terms-changed", Message("refused-terms-changed"))


def set_terms(table: Table, now: float, player: str, asked: TermsRequest) -> Change | None:
    host = table.host_seat(player)
    # One who is alone may change the pace at any time, except at a daily deal.
    if asked.given.keys() - {"pace"} or len(table.humans) > 1 or table.daily:
        table.require_not_set_game(Message("refused-set-game-terms"))
        table.require("waiting")
    if table.club:
        club_games.require_private(asked)
    old, terms = table.terms, amended(table.terms, asked)
    chairs = table.chairs if asked.seats is UNSET else chairs_for(asked.seats, table.chairs)
    moved = handicaps.reseated(table, chairs).terms
    terms = handicaps.followed(terms, old, moved)
    check_terms(terms, len(chairs))
    if (terms, chairs) == (old, table.chairs):
        return None
    # More seats is more to lose, so it needs agreement as a higher stake does.
    dearer = terms.stake and len(chairs) > len(table.chairs)
    if dearer or _needs_agreement(terms) != _needs_agreement(moved):
        terms = replace(terms, version=old.version + 1)
        chairs = tuple(replace(chair, ready=chair.player == player) for chair in chairs)
    table = replace(table, terms=terms, chairs=chairs, since=now)
    return new_change(replace(table, host=table.seat_of(player)), now, "terms", host)


def remove(table: Table, now: float, player: str, seat: int) -> Change:
    """As host, remove a guest before the start."""
    table.host_seat(player)
    table.require("waiting")
    table.require_guest(seat)
    # One who never agreed to this game is only away, and may come back.
    guest, barred = table.chairs[seat], table.barred
    if guest.player and guest.ready:
        barred = (*barred, guest.player)[-MOST_BARRED:]
    return new_change(replace(freed(table, seat), barred=barred), now, "remove", seat)


def freed(table: Table, seat: int) -> Table:
    chairs = tuple(Chair("human") if at == seat else c for at, c in enumerate(table.chairs))
    return handicaps.reseated(table, chairs)


def new_secret() -> bytes:
    return secrets.token_bytes(32)
