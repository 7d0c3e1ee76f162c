"""Players, and the tokens and passwords that they are known by. Only hashes arrive here.

A request is checked some time before it writes. So each write locks the player's row, and checks
again the token or the password that allowed it.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from tensteps.store import feeds, ledger, mentions
from tensteps.store.clubs import erasure as clubs
from tensteps.store.database import chunks, reads, writes
from tensteps.store.pads import erasure as pads
from tensteps.store.player_locks import lock_players
from tensteps.store.schema import ERASED, HALTED, players, results, sitting, tables, tokens
from tensteps.store.schema.challenges import challenge_tries
from tensteps.store.schema.daily import daily_tries
from tensteps.store.schema.pairings import pairings
from tensteps.store.schema.progress import progress
from tensteps.store.schema.reviews import accuracies
from tensteps.store.talk import erasure as talk
from tensteps.table.faces import PersonFace, known_face
from tensteps.table.model import Player

SIGN_OUTS: Final = "sign-outs"  # The feed on which nodes hear that a token has stopped working.


class Account(NamedTuple):
    id: str
    name: str
    login: str | None
    password: str | None
    chips: int
    topped_up_at: float | None
    face: str | None
    language: str | None
    reserved: int

    @property
    def player(self) -> Player:
        return _player(self.id, self.name, self.face)


def _player(id: str, name: str, face: str | None) -> Player:
    return Player(id, name, known_face(face))


class LoginTaken(Exception):
    pass


class Bearer(NamedTuple):
    """Whose a token is, when that player was last seen, and the language that they chose."""

    player: Player
    seen_at: float | None
    language: str | None


class SignedOut(Exception):
    """The token has stopped working. Nothing was written."""


_WITH_TOKEN = (
    select(players.c.id, players.c.name, players.c.face, players.c.seen_at, players.c.language)
    .join(tokens)
    .where(tokens.c.hash == bindparam("hash"))
)
_ACCOUNTS = select(*(players.c[name] for name in Account._fields[:-1]), ledger.reserved())


@writes
def add(
    connection: Connection,
    player: Player,
    token: str,
    grant: int,
    at: float,
    language: str | None = None,
) -> None:
    ledger.lock(connection, [])
    row = {**player._asdict(), "chips": 0, "seen_at": at, "language": language}
    connection.execute(insert(players), row)
    connection.execute(insert(tokens), {"hash": token, "player": player.id})
    ledger.post(connection, {player.id: grant}, "grant", at)


@reads
def with_token(connection: Connection, token: str) -> Bearer | None:
    row = connection.execute(_WITH_TOKEN, {"hash": token}).first()
    return Bearer(_player(row.id, row.name, row.face), row.seen_at, row.language) if row else None


@writes
def set_seen(connection: Connection, ids: Sequence[str], at: float) -> None:
    lock_players(connection, ids)
    connection.execute(update(players).where(players.c.id.in_(ids)).values(seen_at=at))


@reads
def revoked(connection: Connection, given: Sequence[str]) -> set[str]:
    gone = set(given)
    for some in chunks(given):
        gone -= set(connection.scalars(select(tokens.c.hash).where(tokens.c.hash.in_(some))))
    return gone


def _account(connection: Connection, player: str) -> Account:
    """A player who has been dropped gets a blank account."""
    row = connection.execute(_ACCOUNTS.where(players.c.id == player)).first()
    return (
        Account._make(row) if row else Account(player, ERASED, None, None, 0, None, None, None, 0)
    )


account = reads(_account)


@reads
def with_login(connection: Connection, login: str) -> Account | None:
    row = connection.execute(_ACCOUNTS.where(players.c.login == login)).first()
    return Account._make(row) if row else None


@reads
def with_ids(connection: Connection, ids: Sequence[str]) -> dict[str, Player]:
    """Without those who have deleted their accounts."""
    rows = select(players.c.id, players.c.name, players.c.face).where(players.c.id.in_(ids))
    return {row.id: _player(*row) for row in connection.execute(rows) if row.name != ERASED}


def _seated_at(connection: Connection, player: str) -> set[str]:
    """The codes of the tables, waiting or playing, at which this player has a seat."""
    rows = select(sitting.c.code).join(tables, tables.c.code == sitting.c.code)
    return set(
        connection.scalars(rows.where(sitting.c.player == player, tables.c.status != HALTED))
    )


seated_at = reads(_seated_at)


def _signed_in(connection: Connection, player: str, token: str) -> Account:
    """The account of a locked player, who must still have this token."""
    if connection.scalar(select(tokens.c.player).filter_by(hash=token)) != player:
        raise SignedOut
    return _account(connection, player)


def lock_signed_in(connection: Connection, player: str, token: str) -> Account:
    """Whatever ends a token locks its player, so this one lasts until the commit."""
    lock_players(connection, [player])
    return _signed_in(connection, player, token)


@writes
def set_name_and_face(
    connection: Connection, player: str, token: str, name: str | None, face: PersonFace | None
) -> list[str]:
    """One that is None stays as it is. Returns the topics that have changed with it."""
    found = lock_signed_in(connection, player, token)
    row = update(players).where(players.c.id == player)
    connection.execute(row.values(name=name or found.name, face=face or found.face))
    return mentions.touch_all(connection, player)


@writes
def set_language(connection: Connection, player: str, token: str, language: str | None) -> None:
    lock_signed_in(connection, player, token)
    connection.execute(update(players).where(players.c.id == player).values(language=language))


@writes
def set_login(
    connection: Connection, checked: Account, token: str, login: str, password: str
) -> bool:
    """Set these, unless the password is not the one checked. A change signs other devices out."""
    if lock_signed_in(connection, checked.id, token).password != checked.password:
        return False
    try:
        row = update(players).where(players.c.id == checked.id)
        connection.execute(row.values(login=login, password=password))
    except IntegrityError:
        raise LoginTaken from None
    if checked.password:
        _sign_out_all(connection, checked.id, but=token)
    return True


@writes
def reset_password(connection: Connection, login: str, password: str) -> bool:
    """Set the password and sign every device out, if someone has this sign-in name."""
    row = update(players).where(players.c.login == login).values(password=password)
    player = connection.scalar(row.returning(players.c.id))
    if player:
        _sign_out_all(connection, player)
    return player is not None


@writes
def add_token(connection: Connection, checked: Account, token: str) -> bool:
    """Sign a device in, unless the password is not the one checked."""
    lock_players(connection, [checked.id])
    if _account(connection, checked.id).password != checked.password:
        return False
    connection.execute(insert(tokens), {"hash": token, "player": checked.id})
    return True


@writes
def drop_token(connection: Connection, player: str, token: str) -> None:
    lock_players(connection, [player])
    connection.execute(delete(tokens).where(tokens.c.hash == token))
    feeds.touch(connection, SIGN_OUTS)


@writes
def drop_other_tokens(connection: Connection, player: str, token: str) -> None:
    lock_signed_in(connection, player, token)
    _sign_out_all(connection, player, but=token)


def _sign_out_all(connection: Connection, player: str, but: str = "") -> None:
    """It ends the codes for another device too. Call it last, as it locks a feed."""
    connection.execute(delete(tokens).where(tokens.c.player == player, tokens.c.hash != but))
    connection.execute(delete(pairings).filter_by(issuer=but))  # The rest went with their tokens.
    feeds.touch(connection, SIGN_OUTS)


@reads
def count_other_tokens(connection: Connection, player: str, token: str) -> int:
    others = select(func.count()).where(tokens.c.player == player, tokens.c.hash != token)
    return connection.execute(others).scalar_one()


@writes
def top_up(
    connection: Connection, player: str, token: str, to: int, not_since: float, at: float
) -> bool:
    """Bring a balance up to `to`, unless it is there already or was topped up since then."""
    ledger.lock(connection, [player])
    found = _signed_in(connection, player, token)
    if found.chips >= to or (found.topped_up_at or not_since) > not_since:
        return False
    ledger.post(connection, {player: to - found.chips}, "top-up", at)
    connection.execute(update(players).where(players.c.id == player).values(topped_up_at=at))
    return True


@writes
def erase(connection: Connection, player: str, token: str, at: float) -> bool:
    """Forget a player who has no seat and no chips at a table. The id stays, for the ledger."""
    ledger.lock(connection, [player])
    found = _signed_in(connection, player, token)
    if found.reserved or _seated_at(connection, player):
        return False
    # Clubs, then feeds, as in every write. And both before the sign-in name is cleared: that makes
    # PostgreSQL hold back any new reference to the player, as when a club is handed to them.
    their_clubs = clubs.lock_all_of(connection, player)
    mentions.touch_all(connection, player)
    ledger.post(connection, {player: -found.chips}, "close", at)
    blank = {"name": ERASED, "login": None, "password": None, "face": None, "language": None}
    connection.execute(update(players).where(players.c.id == player).values(blank))
    connection.execute(delete(results).where(results.c.player == player))
    talk.forget_player(connection, player)
    pads.forget_player(connection, player)
    clubs.forget_player(connection, player, their_clubs)
    # Reviews, hints and a day's tallies name nobody, so they stay.
    for table in (challenge_tries, daily_tries, progress, accuracies):
        connection.execute(delete(table).filter_by(player=player))
    _sign_out_all(connection, player)
    return True
