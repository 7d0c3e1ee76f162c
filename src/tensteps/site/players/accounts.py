"""Players: becoming one, being recognised, topping up, and going for good."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Final

from tensteps.game.messages.message import Message
from tensteps.site.players import credentials
from tensteps.site.players.languages import ChosenLanguages
from tensteps.site.players.last_seen import LastSeen
from tensteps.site.players.names import (
    checked_login,
    checked_name,
    checked_password,
    could_be_login,
    login_key,
)
from tensteps.site.players.sign_outs import SignOuts
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.room import Decide
from tensteps.site.runtime.rooms import Rooms
from tensteps.store import players, tables
from tensteps.store.database import Database
from tensteps.store.players import Account, LoginTaken, SignedOut
from tensteps.table.faces import PersonFace
from tensteps.table.model import Player
from tensteps.table.play.timers import DAY
from tensteps.table.refusals import Forbidden, NotFound, NotNow, Refusal, Unauthenticated
from tensteps.table.seats import absence, account_changes, seat_links
from tensteps.text.catalogue import Language

GRANT: Final = 1000
TOP_UP_TO: Final = 100
RECENT_GAMES: Final = 100


class Accounts:
    def __init__(self, node: Node, rooms: Rooms, last_seen: LastSeen) -> None:
        self._database = node.database
        self._feeds = node.feeds
        self._now = node.now
        self._rooms = rooms
        self._last_seen = last_seen
        self._languages = ChosenLanguages()
        self.sign_outs = SignOuts(node, rooms)

    async def create(self, name: str, language: Language | None = None) -> tuple[Player, str]:
        player, token = Player(_new_id(), checked_name(name)), credentials.new_token()
        tag = language.tag if language else None
        await players.add(
            self._database, player, credentials.digest(token), GRANT, self._now(), tag
        )
        return player, token

    async def with_token(self, token: str) -> Player | None:
        digest = credentials.digest(token)
        bearer = await players.with_token(self._database, digest)
        self._languages.note(digest, bearer.language if bearer else None)
        if bearer is None:
            return None
        self._last_seen.note(bearer.player.id, bearer.seen_at)
        return bearer.player

    def language_of(self, token: str) -> Language | None:
        """What this token's player had chosen when the token was last checked here."""
        return self._languages.of(credentials.digest(token))

    async def choose_language(self, player: Player, token: str, language: Language | None) -> None:
        tag = language.tag if language else None
        with still_signed_in(token) as digest:
            await players.set_language(self._database, player.id, digest, tag)
        self._languages.note(digest, tag)

    async def of(self, player: Player) -> Account:
        account = await players.account(self._database, player.id)
        if not account.name:  # It has been deleted since its token was checked.
            raise _signed_out()
        return account

    async def change(
        self, player: Player, token: str, name: str | None, face: PersonFace | None
    ) -> None:
        """Set the name, the face or both: in the account, on open pages and at its tables."""
        name = None if name is None else checked_name(name)
        await self._require_readable_tables(player)
        with still_signed_in(token) as digest:
            topics = await players.set_name_and_face(self._database, player.id, digest, name, face)
        for topic in topics:
            self._feeds.changed(topic)
        codes = await players.seated_at(self._database, player.id)
        if name:
            await self._at_each(
                codes, partial(account_changes.rename, player=Player(player.id, name))
            )
        if face:
            await self._at_each(
                codes, partial(account_changes.change_face, player=player.id, face=face)
            )

    async def set_login(
        self, player: Player, token: str, login: str, password: str, old_password: str
    ) -> None:
        account = await self.of(player)
        login, password = checked_login(login, account.login), checked_password(password)
        wrong_password = Forbidden("wrong-password", Message("refused-wrong-old-password"))
        if account.password and not await credentials.matches(account.password, old_password):
            raise wrong_password
        stored = await credentials.hashed(password)
        try:
            with still_signed_in(token) as digest:
                if not await players.set_login(self._database, account, digest, login, stored):
                    raise wrong_password
        except LoginTaken:
            raise NotNow("login-taken", Message("refused-login-taken")) from None
        if account.password:
            await self._shut_others_out(player)

    async def sign_in(self, login: str, password: str) -> tuple[Player, str]:
        key, token = login_key(login), credentials.new_token()
        found = await players.with_login(self._database, key) if could_be_login(key) else None
        if (
            await credentials.matches(found and found.password, password)
            and found
            and await players.add_token(self._database, found, credentials.digest(token))
        ):
            return found.player, token
        raise Unauthenticated("wrong-password", Message("refused-wrong-password"))

    async def sign_out(self, player: Player, token: str) -> None:
        await players.drop_token(self._database, player.id, credentials.digest(token))
        await self.sign_outs.close_sockets(player.id)

    async def sign_out_others(self, player: Player, token: str) -> None:
        with still_signed_in(token) as digest:
            await players.drop_other_tokens(self._database, player.id, digest)
        await self._shut_others_out(player)

    async def _shut_others_out(self, player: Player) -> None:
        """A device that has lost its token may still hold a socket, or a link to a seat."""
        await self.sign_outs.close_sockets(player.id)
        withdraw = partial(seat_links.withdraw, player=player.id)
        await self._at_each(await tables_of(self._database, player.id), withdraw)

    async def other_devices(self, player: Player, token: str) -> int:
        digest = credentials.digest(token)
        return await players.count_other_tokens(self._database, player.id, digest)

    def top_up_at(self, account: Account) -> float | None:
        """When this account may next top up: 0 for now, and None while it has no need."""
        if account.chips >= TOP_UP_TO:
            return None
        at = account.topped_up_at + DAY if account.topped_up_at else 0
        return at if at > self._now() else 0

    async def top_up(self, player: Player, token: str) -> None:
        now = self._now()
        with still_signed_in(token) as digest:
            if await players.top_up(self._database, player.id, digest, TOP_UP_TO, now - DAY, now):
                return
        raise NotNow("no-top-up", Message("refused-no-top-up", chips=TOP_UP_TO))

    async def delete(self, player: Player, token: str) -> None:
        await self._require_readable_tables(player)
        leave = partial(absence.leave, player=player.id)
        await self._at_each(await tables_of(self._database, player.id), leave)
        with still_signed_in(token) as digest:
            if not await players.erase(self._database, player.id, digest, self._now()):
                raise NotNow("playing", Message("refused-just-seated"))
        await self.sign_outs.close_sockets(player.id)
        await self._feeds.reread()  # Open pages then drop what this player wrote.

    async def _require_readable_tables(self, player: Player) -> None:
        """A table of a later release refuses the whole change, before any of it is made."""
        for code in await players.seated_at(self._database, player.id):
            with suppress(NotFound, NotNow):
                await self._rooms.at(code)

    async def _at_each(self, codes: set[str], decide: Decide) -> None:
        for code in codes:
            with suppress(Refusal):  # The seat has gone since the list was read.
                await (await self._rooms.at(code)).change(decide)


async def tables_of(database: Database, player: str) -> set[str]:
    """A finished table keeps its seats for a rematch, so the recent ones count too."""
    past = await tables.results_of(database, player, None, RECENT_GAMES)
    return await players.seated_at(database, player) | {each.code for each in past}


@contextmanager
def still_signed_in(token: str) -> Iterator[str]:
    """A token's digest, for a write that checks it again."""
    try:
        yield credentials.digest(token)
    except SignedOut:
        raise _signed_out() from None


def _signed_out() -> Unauthenticated:
    return Unauthenticated("bad-token", Message("refused-signed-out"))


async def reset_password(database: Database, login: str, password: str) -> None:
    """For the operator. It signs the player out everywhere."""
    key, stored = login_key(login), await credentials.hashed(checked_password(password))
    if not (could_be_login(key) and await players.reset_password(database, key, stored)):
        raise NotFound("no-such-login", Message("refused-no-such-login", login=repr(key)))


def _new_id() -> str:
    return secrets.token_hex(8)
