"""The whole site on one node, with its chores running."""

import time
from collections.abc import Callable

from tensteps.push.services import PushSettings
from tensteps.site.challenges.challenges import Challenges
from tensteps.site.cleanup import Cleanup
from tensteps.site.clubs.clubs import Clubs
from tensteps.site.daily.deals import DailyDeals
from tensteps.site.history.replays import Replays
from tensteps.site.lobby import Lobby
from tensteps.site.my_games.unfinished import MOST_TABLES, Unfinished
from tensteps.site.notices.delivery import Delivery
from tensteps.site.notices.subscriptions import Subscriptions
from tensteps.site.pads import Pads
from tensteps.site.players.accounts import Accounts
from tensteps.site.players.last_seen import LastSeen
from tensteps.site.players.pairings import Pairings
from tensteps.site.progress.progress import Progress
from tensteps.site.reviews.reviews import Reviews
from tensteps.site.runtime.cluster import Cluster
from tensteps.site.runtime.node import Node, attempt
from tensteps.site.runtime.rooms import Rooms
from tensteps.site.talk.talk import Talk
from tensteps.store.database import Database


class Site:
    def __init__(
        self,
        database: Database,
        *,
        ai_delay: float,
        limited: bool = True,
        now: Callable[[], float] = time.time,
        push: PushSettings | None = None,
    ) -> None:
        self.database = database
        self.limited = limited
        self.node = Node(database, ai_delay, now)
        self.rooms = Rooms(self.node)
        self.last_seen = LastSeen(self.node)
        self.accounts = Accounts(self.node, self.rooms, self.last_seen)
        self.cleanup = Cleanup(self.node, self.rooms, self.last_seen)
        self.unfinished = Unfinished(self.node, MOST_TABLES if limited else None)
        self.lobby = Lobby(self.node, self.rooms, self.unfinished)
        self.replays = Replays(database)
        self.reviews = Reviews(self.node, self.replays)
        self.daily_deals = DailyDeals(self.node, self.rooms, self.lobby)
        self.challenges = Challenges(self.node, self.rooms, self.lobby, self.reviews)
        self.progress = Progress(self.node, self.reviews)
        self.pairings = Pairings(self.node)
        self.clubs = Clubs(self.node, self.lobby)
        self.talk = Talk(self.node, self.rooms, self.clubs)
        self.pads = Pads(self.node)
        self.subscriptions = Subscriptions(self.node, push or PushSettings())
        self.delivery = Delivery(self.node, self.rooms, self.subscriptions)

    def start(self) -> None:
        self.node.repeat(self.rooms.sweep, every=1)
        self.node.repeat(self.rooms.tidy, every=2)
        self.node.spawn(self.accounts.sign_outs.follow_other_nodes())
        self.node.repeat(self.pairings.tidy, every=300)
        self.node.repeat(self.last_seen.store, every=5)
        self.node.repeat(self.cleanup.run_daily, every=5)
        self.node.repeat(self.cleanup.unload_dropped, every=5)
        self.node.repeat(self.pads.tidy, every=3600)
        self.node.spawn(self.delivery.start())
        if self.database.is_shared:
            Cluster(self.node, self.rooms).start()

    async def close(self) -> None:
        await self.delivery.close()
        await self.node.close()
        await attempt(self.last_seen.store())
        self.replays.close()
