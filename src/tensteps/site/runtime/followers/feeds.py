"""Telling those who follow a topic that it has changed, and knowing who they are on every node.

Followers are told nothing more. They read the topic again, so what they may see has one check.
"""

from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from tensteps.site.runtime.followers.audience import REPORT_LIFE
from tensteps.store import feeds
from tensteps.store.database import Database
from tensteps.store.engines import announcements
from tensteps.store.engines.announcements import Following

Wake = Callable[[], object]
IsWanted = Callable[[], bool]
Spawn = Callable[[Coroutine[Any, Any, object]], None]


class Feeds:
    def __init__(self, database: Database, node: str, spawn: Spawn) -> None:
        self._database = database
        self._node = node
        self._spawn = spawn
        self._followers: dict[str, dict[Wake, IsWanted]] = {}
        self._revs: dict[str, int] = {}  # The latest of which each topic's followers were told.
        self._here: dict[str, Counter[str]] = {}  # How many sockets each player has at a topic.
        # For each topic, node and player: until when that node's report holds.
        self._elsewhere: dict[str, dict[tuple[str, str], float]] = {}

    @contextmanager
    def following(
        self, topic: str, wake: Wake, is_wanted: IsWanted = lambda: True
    ) -> Iterator[None]:
        """Call `wake` after each change, and when someone comes or goes. It may be called idly.

        A topic is re-read, in case a change went unannounced, only while a follower wants it.
        """
        followers = self._followers.setdefault(topic, {})
        followers[wake] = is_wanted
        try:
            yield
        finally:
            del followers[wake]
            if not followers:
                del self._followers[topic]
                self._revs.pop(topic, None)

    def changed(self, topic: str) -> None:
        """Call this once a change has been committed. Other nodes hear of it from the store."""
        for wake in self._followers.get(topic, ()):
            wake()

    def note_rev(self, topic: str, rev: int) -> None:
        if topic in self._followers and self._revs.get(topic, 0) != rev:
            self._revs[topic] = rev
            self.changed(topic)

    async def reread(self) -> None:
        followed = self._followers.items()
        wanted = [topic for topic, each in followed if any(wants() for wants in each.values())]
        for topic, rev in (await feeds.revs(self._database, wanted)).items():
            self.note_rev(topic, rev)

    def here(self, topic: str) -> set[str]:
        """The players who are present at a topic, on any node."""
        elsewhere = (player for _, player in self._elsewhere.get(topic, ()))
        return {*self._here.get(topic, ()), *elsewhere}

    @contextmanager
    def presence(self, topic: str, player: str | None) -> Iterator[Callable[[bool], None]]:
        """Count a player's socket as present. The function says whether it still is."""
        is_counted = False

        def set_present(is_present: bool) -> None:
            nonlocal is_counted
            if player and is_present != is_counted:
                is_counted = is_present
                self._count(topic, player, +1 if is_present else -1)

        set_present(True)
        try:
            yield set_present
        finally:
            set_present(False)

    def _count(self, topic: str, player: str, step: int) -> None:
        with self._waking_if_company_changes(topic):
            before = self._here.pop(topic, Counter())
            if after := before + Counter({player: step}):
                self._here[topic] = after
        if self._database.is_shared and (player in before) != (player in after):
            self._spawn(self._tell([Following(topic, player, player in after)]))

    def note_report(self, node: str, report: Following) -> None:
        with self._waking_if_company_changes(report.topic):
            reports = self._elsewhere.setdefault(report.topic, {})
            reports[node, report.player] = monotonic() + REPORT_LIFE
            if not report.is_here:
                del reports[node, report.player]
            if not reports:
                del self._elsewhere[report.topic]

    async def report_presence(self) -> None:
        """Repeat who is here, and forget what a node that has fallen silent said."""
        for topic, reports in list(self._elsewhere.items()):
            for (node, player), until in list(reports.items()):
                if until < monotonic():
                    self.note_report(node, Following(topic, player, is_here=False))
        here = [Following(topic, who, True) for topic in self._here for who in self._here[topic]]
        if here:
            await self._tell(here)

    async def _tell(self, reports: list[Following]) -> None:
        await announcements.tell(self._database, self._node, reports)

    @contextmanager
    def _waking_if_company_changes(self, topic: str) -> Iterator[None]:
        before = self.here(topic)
        yield
        if self.here(topic) != before:
            self.changed(topic)
