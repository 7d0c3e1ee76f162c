"""The daily deal: finding a day's game, opening a player's table for it, and telling results."""

from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom
from typing import Final

from tensteps.game.messages.message import Message
from tensteps.site.daily import views
from tensteps.site.daily.dates import begun_date, days_before
from tensteps.site.daily.day import Deal, draw_deal, read_deal, write_deal
from tensteps.site.daily.par import Pars
from tensteps.site.daily.streaks import streak_of
from tensteps.site.lobby import Lobby
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.room import Room
from tensteps.site.runtime.rooms import Rooms
from tensteps.store.daily import club_mates, deals, tallies, tries
from tensteps.store.daily.tries import AlreadyOpened, Try
from tensteps.table.model import Daily, Pace, Player, Terms
from tensteps.table.refusals import NotNow
from tensteps.table.seal import opens_at
from tensteps.table.set_games import SetGame

DAYS_LISTED: Final = 8  # Today, and the week before.
MOST_CLUB_MATES: Final = 50


class DailyDeals:
    def __init__(self, node: Node, rooms: Rooms, lobby: Lobby) -> None:
        self._database = node.database
        self._now = node.now
        self._rooms = rooms
        self._lobby = lobby
        self._pars = Pars(node)

    async def table_for(
        self,
        player: Player,
        asked: str | None,
        again: bool,
        pace: Pace,
        before_opening: Callable[[], None],
    ) -> Room:
        """The player's latest table for a date, or a new one if they have none.

        With `again`, one that has ended gives way to a practice, once its day is over.
        `before_opening` may refuse a new table.
        """
        deal = await self._deal(asked)
        while True:
            is_over = self._now() >= opens_at(deal.date)
            own = await self._tries_at(player.id, deal.date)
            if own and (own[-1].status == "playing" or not again):
                return await self._rooms.at(own[-1].code)
            if again and not is_over:
                raise NotNow("one-try", Message("refused-daily-no-practice-yet"))
            before_opening()
            daily = Daily(deal.date, practice=is_over)
            game = SetGame(Terms(deal.rules, pace=pace), (deal.rival,), daily, secret=deal.secret)
            with suppress(AlreadyOpened):  # By another tab, so the next round finds it.
                room = await self._lobby.open_set_game(player, game)
                self._pars.prepare(deal)
                return room

    async def view(self, player: str | None, asked: str | None) -> views.DailyDeal:
        deal = await self._deal(asked)
        own = await self._tries_at(player, deal.date) if player else []
        view = views.deal_view(deal, views.day_view(deal.date, own, self._now()))
        if player and views.has_ended_any(own):
            view.par = await self._pars.of(deal)
            mates = await club_mates.results(self._database, player, deal.date, MOST_CLUB_MATES)
            view.club_mates = list(map(views.club_mate_view, mates))
        if view.attempt and view.attempt.status == "finished":
            assert view.attempt.margin is not None
            counts = await tallies.of_date(self._database, deal.date)
            view.others = views.others_view(counts, view.attempt.margin)
        return view

    async def history(self, player: str | None, asked: str | None) -> views.DailyHistory:
        """It draws no deal and waits for no par, so a home page can ask it."""
        now = self._now()
        today = begun_date(asked, now)
        dates = [days_before(today, count) for count in range(DAYS_LISTED)]
        own = await tries.between(self._database, player, dates[-1], today) if player else []
        counted = await tries.counted_dates(self._database, player) if player else []
        days = [views.day_view(day, [t for t in own if t.date == day], now) for day in dates]
        return views.DailyHistory(streak_of(counted, today), days)

    async def _tries_at(self, player: str, date: str) -> list[Try]:
        return await tries.between(self._database, player, date, date)

    async def _deal(self, asked: str | None) -> Deal:
        """A day is drawn when it is first asked for."""
        date = begun_date(asked, self._now())
        if stored := await deals.of_date(self._database, date):
            return read_deal(stored)
        drawn = draw_deal(date, SystemRandom())
        return read_deal(await deals.offer(self._database, write_deal(drawn)))
