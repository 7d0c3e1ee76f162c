"""The waiting room: opening a table, taking and giving up seats, agreeing terms and starting.

Like everything that a table does, each function here only decides. It returns a `Change` for the
room to store, or None if there is nothing to change, or raises a `Refusal`.
"""

import secrets
from collections.abc import Mapping
from operator import attrgetter
from typing import Final

from msgspec import UNSET
from msgspec.structs import replace

from tensteps.bots.levels import Level
from tensteps.game.dealing import new_game
from tensteps.game.messages.message import Message, say_list
from tensteps.game.rules import PLAYERS, Rules
from tensteps.game.shuffle import commitment_to, seed_from
from tensteps.game.state import Dealing
from tensteps.table import chips, club_games
from tensteps.table.codes import new_code
from tensteps.table.faces import PersonFace, default_face
from tensteps.table.model import (
    Chair,
    ChairKind,
    Change,
    Player,
    Table,
    TableInfo,
    Terms,
    new_change,
)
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
    return Table(code=new_code(), terms=terms, chairs=chairs, host=host, secret=_new_secret())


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
    return None if table.chairs[seat].ready else _agreed(table, now, seat, "agree")


def _seated(table: Table, now: float, player: Player, seat: int, kind: str) -> Change:
    table = table.with_chair(seat, player=player.id, name=player.name)
    return _agreed(table.with_face(seat, player.face or default_face(player.id)), now, seat, kind)


def _agreed(table: Table, now: float, seat: int, kind: str) -> Change:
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


def add_nonce(table: Table, now: float, player: str, commitment: str, nonce: str) -> Change | None:
    """Mix a player's own randomness into the coming game. The first nonce from a seat stands."""
    seat = table.own_seat(player)
    table.require_not_set_game(Message("refused-set-game-nonce"))
    table.require("waiting")
    if commitment.lower() != commitment_to(table.secret):
        raise NotNow("stale", Message("refused-stale-commitment"))
    if table.chairs[seat].nonce:
        return None
    return new_change(table.with_chair(seat, nonce=bytes.fromhex(nonce)), now, "nonce", seat)


def seed_of(table: TableInfo) -> bytes:
    return seed_from(table.secret, (chair.nonce for chair in table.chairs))


def start(
    table: Table, now: float, player: str, fill: Level | None, drop_free: bool = False
) -> Change:
    """Deal the first hand. Free seats go to AI players of the level `fill`, or can be dropped."""
    table.host_seat(player)
    table.require("waiting")
    if fill:
        kinds: list[ChairKind] = [fill if chair.is_free else chair.kind for chair in table.chairs]
        table = handicaps.reseated(table, chairs_for(kinds, table.chairs))
    elif drop_free and len(table.taken) in PLAYERS:
        table = handicaps.reseated(table, table.taken)
        table = replace(table, host=table.seat_of(player))
    if any(chair.is_free for chair in table.chairs):
        raise NotNow("seats-free", Message("refused-seats-free"))
    guests = [table.chairs[seat] for seat in table.guests]
    if unsure := [guest.name or "" for guest in guests if not guest.ready]:
        raise NotNow("not-agreed", Message("refused-not-agreed", names=say_list(unsure)))
    return new_change(started(table, now), now, "start", table.host)


def started(table: Table, now: float) -> Table:
    """The table with its first hand dealt, and its stakes between the seats."""
    dealing: Dealing = "matched" if table.daily else "standard"
    state = new_game(table.terms.rules, len(table.chairs), seed_of(table), dealing)
    table = chips.staked(table.with_all_chairs(ready=False, former=()))
    table = replace(table, status="playing", state=state, sheet=(), result=None)
    return replace(table, since=now, moved_at=now, human_at=now, last_played=table.terms.version)


def rematch(table: Table, now: float, player: str, present: Mapping[str, Player]) -> Change | None:
    """Reopen the waiting room with the same link, seats and terms, or agree if it is open.

    `present` has each seated player who still has an account, as that account is now.
    """
    table.require_not_set_game(Message("refused-set-game-rematch"))
    if table.status == "waiting" and table.game > 1:
        return agree(table, now, player, table.last_played)  # Never to terms not yet seen.
    seat = table.own_seat(player)
    table.require("over")
    if table.state:  # Else an earlier call lapsed, and its game is still to be played.
        for at, chair in enumerate(table.chairs):
            if chair.earlier:
                table = handicaps.without_handicaps(table, at)
        fresh = tuple(
            Chair(c.kind, c.name, c.player, left=c.left, face=c.face) for c in table.chairs
        )
        table = replace(table, game=table.game + 1, chairs=fresh, state=None)
        table = replace(table, secret=_new_secret(), barred=(), taken_back=(), previous_hand=None)
    for at, chair in enumerate(table.chairs):
        if chair.player and (chair.left or chair.player not in present):
            table = freed(table, at)
    for at in table.humans:
        table = brought_up_to_date(table, at, present[table.chairs[at].identity])
    table = replace(table, status="waiting", since=now)
    if table.host not in table.humans:
        table = replace(table, host=seat)
    if table.terms.version != table.last_played:
        return new_change(table, now, "rematch", seat)  # They were changed before that call lapsed.
    return _agreed(table, now, seat, "rematch")


def rename(table: Table, now: float, player: Player) -> Change | None:
    if table.is_waiting(player.id):
        return new_change(table.with_latecomer(player.id, name=player.name), now, "rename")
    if (seat := table.seat_of(player.id)) is None:
        return None
    return new_change(_renamed(table, seat, player.name), now, "rename", seat)


def change_face(table: Table, now: float, player: str, face: PersonFace) -> Change | None:
    """Show the face that a player has chosen, unless someone at this table has it."""
    if table.is_waiting(player):
        return new_change(table.with_latecomer(player, face=face), now, "face")
    seat = table.seat_of(player)
    if seat is None or any(chair.person_face == face for chair in table.chairs):
        return None
    return new_change(table.with_face(seat, face), now, "face", seat)


def brought_up_to_date(table: Table, seat: int, player: Player) -> Table:
    """Apply the changes to an account that a table missed while it was over, or halted."""
    if player.face and player.face not in table.faces_beside(seat):
        table = table.with_face(seat, player.face)
    return _renamed(table, seat, player.name)


def _renamed(table: Table, seat: int, name: str) -> Table:
    who = table.chairs[seat].player
    standings = (replace(each, name=name) if each.who == who else each for each in table.standings)
    return replace(table.with_chair(seat, name=name), standings=tuple(standings))


def _new_secret() -> bytes:
    return secrets.token_bytes(32)
