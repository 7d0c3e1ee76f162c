"""Players: becoming one, being recognised, topping up, and going for good."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Final

from tensteps.site import absence, credentials, seating
from tensteps.site.names import (
    checked_login,
    checked_name,
    checked_password,
    could_be_login,
    login_key,
)
from tensteps.site.node import Node
from tensteps.site.refusals import Missing, NotNow, NotYours, Refusal, Unknown
from tensteps.site.room import Decide
from tensteps.site.rooms import Rooms
from tensteps.site.snapshots import settings_in
from tensteps.site.timing import DAY
from tensteps.store import players, tables
from tensteps.store.database import Database
from tensteps.store.players import Account, LoginTaken, Player

GRANT: Final = 1000
TOP_UP_TO: Final = 100
RECENT_GAMES: Final = 100


class Accounts:
    def __init__(self, node: Node, rooms: Rooms) -> None:
        self._database = node.database
        self._now = node.now
        self._rooms = rooms

    async def create(self, name: str) -> tuple[Player, str]:
        player, token = Player(secrets.token_hex(8), checked_name(name)), credentials.new_token()
        await players.add(self._database, player, credentials.digest(token), GRANT, self._now())
        return player, token

    async def with_token(self, token: str) -> Player | None:
        return await players.with_token(self._database, credentials.digest(token))

    async def of(self, player: Player) -> Account:
        return await players.account(self._database, player.id)

    async def rename(self, player: Player, name: str) -> None:
        renamed = Player(player.id, checked_name(name))
        await players.rename(self._database, *renamed)
        await self._at_each(await self._unfinished(player), partial(seating.rename, player=renamed))

    async def set_login(
        self, player: Player, token: str, login: str, password: str, old_password: str
    ) -> None:
        account = await self.of(player)
        login, password = checked_login(login, account.login), checked_password(password)
        old = account.password
        if old and not await credentials.matches(old, old_password):
            raise NotYours("wrong-password", "That is not your present password.")
        stored, kept = await credentials.hashed(password), credentials.digest(token)
        try:
            await players.set_login(self._database, player.id, login, stored, kept)
        except LoginTaken:
            raise NotNow("login-taken", "Someone has that sign-in name. Try another.") from None

    async def sign_in(self, login: str, password: str) -> tuple[Player, str]:
        found = await _with_login(self._database, login_key(login))
        if not await credentials.matches(found and found.password, password) or not found:
            raise Unknown("wrong-password", "That sign-in name and password do not match.")
        token = credentials.new_token()
        await players.add_token(self._database, found.id, credentials.digest(token))
        return Player(found.id, found.name), token

    async def sign_out(self, token: str) -> None:
        await players.drop_token(self._database, credentials.digest(token))

    async def drop_signed_out(self, player: str | None = None) -> None:
        """Close the sockets, of one player or of all, whose tokens no longer work."""
        followers = [
            follower
            for room in self._rooms.loaded.values()
            for follower in room.audience.followers
            if follower.player and player in (None, follower.player)
        ]
        revoked = await players.revoked(self._database, list({each.token for each in followers}))
        for follower in followers:
            if follower.token in revoked:
                follower.drop()

    def top_up_at(self, account: Account) -> float | None:
        """When this account may next top up: 0 for now, and None while it has no need."""
        if account.chips >= TOP_UP_TO:
            return None
        at = account.topped_up_at + DAY if account.topped_up_at else 0
        return at if at > self._now() else 0

    async def top_up(self, player: Player) -> None:
        now = self._now()
        if not await players.top_up(self._database, player.id, TOP_UP_TO, now - DAY, now):
            raise NotNow("no-top-up", f"A top-up is for balances under {TOP_UP_TO}, once a day.")

    async def delete(self, player: Player) -> None:
        # A finished table keeps its seats for a rematch, so the recent ones are left too.
        past = await tables.results_of(self._database, player.id, None, RECENT_GAMES)
        codes = await self._unfinished(player) | {result.code for result in past}
        await self._at_each(codes, partial(absence.leave, player=player.id))
        if not await players.erase(self._database, player.id, self._now()):
            raise NotNow("playing", "A game of yours has just started. Try again.")

    async def _unfinished(self, player: Player) -> set[str]:
        return {
            table.code for table in settings_in(await tables.seating(self._database, player.id))
        }

    async def _at_each(self, codes: set[str], decide: Decide) -> None:
        for code in codes:
            with suppress(Refusal):  # The seat has gone since the list was read.
                await (await self._rooms.at(code)).change(decide)


async def _with_login(database: Database, key: str) -> Account | None:
    return await players.with_login(database, key) if could_be_login(key) else None


async def reset_password(database: Database, login: str, password: str) -> None:
    """For the operator. It signs the player out everywhere."""
    found = await _with_login(database, login := login_key(login))
    if found is None:
        raise Missing("no-such-login", f"Nobody has the sign-in name {login!r}.")
    stored = await credentials.hashed(checked_password(password))
    await players.set_login(database, found.id, login, stored, keep_token=None)
