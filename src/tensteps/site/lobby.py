"""Getting to a table: opening one, joining one, or being found one."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from tensteps.game.messages.message import Message
from tensteps.game.rules import Rules
from tensteps.site.my_games.unfinished import Unfinished
from tensteps.site.runtime.database_lock import DatabaseLock
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.room import Room
from tensteps.site.runtime.rooms import Rooms
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.store import players, tables
from tensteps.store.log.entries import Unfunded
from tensteps.table.model import Change, Player, Table, TableInfo
from tensteps.table.play.timers import PUBLIC_ROOM_LIFE
from tensteps.table.protocol.listings import Listing, listing
from tensteps.table.refusals import Refusal, TooFewChips
from tensteps.table.seats import absence, latecomers, rematches, seating
from tensteps.table.set_games import SetGame, open_started
from tensteps.table.snapshots import infos_in
from tensteps.table.terms import TermsRequest

MOST_LISTED: Final = 50
SEAT_KEPT_FOR: Final = 60  # Seconds, in a public waiting room, after its last socket closes.
_FOUND_TABLE: Final = TermsRequest(seats=["human"] * 4, public=True)


class OpenTable(NamedTuple):
    table: TableInfo
    listing: Listing


class Lobby:
    def __init__(self, node: Node, rooms: Rooms, unfinished: Unfinished) -> None:
        self._node = node
        self._rooms = rooms
        self._unfinished = unfinished
        self._gone: dict[tuple[str, str], object] = {}
        self._finding = DatabaseLock()
        self._listing = DatabaseLock()
        self._listings_begun = 0
        self._latest: tuple[int, list[OpenTable]] = (0, [])  # Its number, and what it found.

    async def open(self, host: Player, asked: TermsRequest, club: str | None = None) -> Room:
        await self._unfinished.require_space(host)
        return await self._rooms.open(host, asked, club)

    async def open_set_game(self, player: Player, game: SetGame) -> Room:
        """Open a table and start it, in one commit.

        Nothing is stored if this raises `TooFewChips`, or the refusal of an attachment.
        """
        await self._unfinished.require_space(player)
        try:
            return await self._rooms.open_with(partial(open_started, player=player, game=game))
        except Unfunded:
            needed = game.terms.stake * len(game.rivals)
            raise TooFewChips(Message("refused-set-game-too-few-chips", needed=needed)) from None

    async def join(self, room: Room, player: Player, version: int | None) -> Table:
        table = await room.current()
        if table.status == "waiting" and table.seat_of(player.id) is None:
            await self._unfinished.require_space(player)
            # Free seats may never be taken, so only those who are here already count.
            await self._require_chips(player, table.terms.stake * len(table.taken))
        return await room.change(partial(seating.join, player=player, version=version))

    async def ask_to_play(self, room: Room, player: Player) -> Table:
        if (await room.current()).seat_of(player.id) is None:
            await self._unfinished.require_space(player)
        return await room.change(partial(latecomers.ask, player=player))

    async def rematch(self, room: Room, player: Player) -> Table:
        """A finished table does not hear of changes to accounts, so they are read afresh."""
        ids = [chair.player for chair in (await room.current()).chairs if chair.player]
        present = {player.id: player} | await players.with_ids(self._node.database, ids)
        return await room.change(partial(rematches.rematch, player=player.id, present=present))

    async def listed(self) -> list[OpenTable]:
        """The open tables. Callers that arrive during one query share the next."""
        too_early = self._listings_begun
        async with self._listing.held_to("read"):
            if self._latest[0] <= too_early:
                self._listings_begun += 1
                self._latest = (self._listings_begun, await self._read_listings())
            return self._latest[1]

    async def _read_listings(self) -> list[OpenTable]:
        after = self._node.now() - PUBLIC_ROOM_LIFE
        snapshots = await tables.listed(self._node.database, after, MOST_LISTED)
        found = await collect(infos_in(snapshots))
        pairs = zip(found, await asyncio.gather(*map(self._is_host_away, found)), strict=True)
        return await collect(OpenTable(table, listing(table, away)) for table, away in pairs)

    async def _is_host_away(self, table: TableInfo) -> bool:
        # A page needs a moment to open its socket, and a program may never open one.
        if table.game == 1 and self._node.now() < table.since + SEAT_KEPT_FOR:
            return False
        if table.code not in self._rooms.loaded:
            if not self._node.database.is_shared:
                return True  # A table with an open socket would be in memory.
            await next_slice()  # Other nodes say who is there only once it is loaded here.
        try:
            return table.host not in await (await self._rooms.at(table.code)).connected()
        except Refusal:  # It has been halted.
            return True

    async def find(self, player: Player) -> Room:
        """Seat a player at a waiting public table with the default rules and no stake."""
        # One at a time, so that two who ask together end up together.
        async with self._finding.held_to("write"):
            plain = [
                table
                for table, shown in await self.listed()
                if _is_plain(table) and _can_start(table, shown.host_away, player)
            ]
            # A table of one's own comes first only if it has company; then the fullest.
            plain.sort(key=lambda table: _appeal(table, player), reverse=True)
            for table in plain:
                with suppress(Refusal):  # It has filled, started or changed since it was listed.
                    room = await self._rooms.at(table.code)
                    await self.join(room, player, table.terms.version)
                    return room
            return await self.open(player, _FOUND_TABLE)

    def note_gone(self, room: Room, player: str) -> None:
        """Strangers should not be left waiting for someone who has closed the page."""
        if _is_among_strangers(room.table):
            self._node.spawn(self._free_seat(room.table.code, player, len(room.table.humans) < 2))

    async def _free_seat(self, code: str, player: str, was_alone: bool) -> None:
        mine = self._gone[code, player] = object()
        await asyncio.sleep(SEAT_KEPT_FOR)
        if self._gone.get((code, player)) is not mine:
            return  # They came back and went again, which began a new wait.
        del self._gone[code, player]
        room = await self._rooms.at(code)

        def is_missed(table: Table) -> bool:
            seat = table.seat_of(player)
            is_gone = seat is not None and seat not in room.audience.connected
            return is_gone and _is_among_strangers(table)

        def decide(table: Table, now: float) -> Change | None:
            # One who is alone keeps nobody waiting, and may only be reading the rules.
            if is_missed(table) and not was_alone and len(table.humans) > 1:
                return absence.leave(table, now, player)
            return None

        if is_missed(await room.change(decide)):
            self.note_gone(room, player)  # Company may yet come.

    async def _require_chips(self, player: Player, needed: int) -> None:
        """An early check only. The binding one is made at the start, when chips are reserved."""
        if needed:
            account = await players.account(self._node.database, player.id)
            if (free := account.chips - account.reserved) < needed:
                message = Message("refused-too-few-chips", needed=needed, free=free)
                raise TooFewChips(message)


def _is_plain(table: TableInfo) -> bool:
    terms = table.terms
    return terms.rules == Rules() and not (terms.stake or terms.hints_for)


def _can_start(table: TableInfo, host_away: bool, player: Player) -> bool:
    """Whether one who is seated here can expect a game soon."""
    if table.seat_of(player.id) == table.host:
        return True
    return not host_away and all(table.chairs[seat].ready for seat in table.humans)


def _appeal(table: TableInfo, player: Player) -> tuple[bool, bool, int]:
    is_mine = table.seat_of(player.id) is not None
    others = len(table.humans) - is_mine
    return others > 0, is_mine, others


def _is_among_strangers(table: Table) -> bool:
    return table.status == "waiting" and table.terms.public
