"""Starting a game: the players' nonces, the seed, and the first deal."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from tensteps.bots.levels import Level
from tensteps.game.dealing import new_game
from tensteps.game.messages.message import Message, say_list
from tensteps.game.rules import PLAYERS
from tensteps.game.shuffle import commitment_to, seed_from
from tensteps.game.state import Dealing
from tensteps.table import chips
from tensteps.table.model import ChairKind, Change, Table, TableInfo, new_change
from tensteps.table.refusals import NotNow
from tensteps.table.seats import handicaps
from tensteps.table.seats.names import say_player
from tensteps.table.terms import chairs_for

NONCE_BYTES: Final = 16
_DIGITS: Final = 2 * NONCE_BYTES  # Of a nonce, in hex.


class Nonce(Struct):
    commitment: str
    nonce: Annotated[str, Meta(pattern=f"^[0-9a-fA-F]{{{_DIGITS}}}", max_length=_DIGITS)]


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
    table: Table,
    now: float,
    player: str,
    fill: Level | None,
    drop_free: bool = False,
    with_nonce: Nonce | None = None,
) -> Change:
    """Deal the first hand. Free seats go to AI players of the level `fill`, or can be dropped."""
    if with_nonce:  # It comes with the start to save a round trip.
        added = add_nonce(table, now, player, with_nonce.commitment, with_nonce.nonce)
        # Only the start is stored, so a refused start keeps no nonce.
        table = replace(added.table, rev=table.rev) if added else table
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
    if unsure := [say_player(guest.name) for guest in guests if not guest.ready]:
        raise NotNow("not-agreed", Message("refused-not-agreed", names=say_list(unsure)))
    return new_change(started(table, now), now, "start", table.host)


def started(table: Table, now: float) -> Table:
    """The table with its first hand dealt, and its stakes between the seats."""
    dealing: Dealing = "matched" if table.daily else "standard"
    state = new_game(table.terms.rules, len(table.chairs), seed_of(table), dealing)
    table = chips.staked(table.with_all_chairs(ready=False, former=()))
    table = replace(table, status="playing", state=state, sheet=(), result=None)
    return replace(table, since=now, moved_at=now, human_at=now, last_played=table.terms.version)
