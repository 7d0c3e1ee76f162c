"""Players who keep playing staked games through any outage, and note what was acknowledged."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import httpx
from sqlalchemy import select

from tensteps.bots.levels import choose
from tensteps.site.admin.audit import faults
from tensteps.store.maintenance.audit import read_books
from tensteps.store.opening import open_database
from tensteps.store.schema import events
from tests.positions import SHORT
from tests.serving import until

TERMS = {"rules": SHORT, "seats": ["human", "normal", "normal"], "stake": 3}


class Outage(Exception):
    pass


class Load:
    def __init__(self, players):
        self.players = players
        self.acknowledged = []
        self._stop = threading.Event()

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(len(self.players)) as pool:
            self._playing = [pool.submit(self._play, player) for player in self.players]
            try:
                yield self
            finally:
                self._stop.set()
        for each in self._playing:
            each.result()

    def goes_on(self, moves):
        wanted = len(self.acknowledged) + moves
        until(lambda: len(self.acknowledged) >= wanted or any(p.done() for p in self._playing))

    def _play(self, player):
        while not self._stop.wait(0.005):
            try:
                self._step(player)
            except (httpx.TransportError, Outage):
                self._stop.wait(0.05)

    def _step(self, player):
        def call(method, path, **body):
            answer = player.call(method, f"/api{path}", **body)
            if answer.status_code == 503:
                raise Outage
            assert answer.is_success, answer.text
            return answer.json()

        unfinished = call("GET", "/me/tables")["tables"] or [call("POST", "/tables", **TERMS)]
        url = f"/tables/{unfinished[0]['code']}"
        table = call("GET", url)
        view = table["view"]
        if table["status"] == "waiting":
            call("POST", f"{url}/start")
        elif view["step"] == "deal":
            call("POST", f"{url}/ready")
        elif view["turn"] == 0:
            move = choose("normal", view)
            table = call("POST", f"{url}/moves", seq=table["seq"], move=move)
            self.acknowledged.append((table["code"], table["rev"], move))

    def lost(self, db):
        """The acknowledged moves that are not stored, and whatever is wrong with the chips."""
        with closing(open_database(db)) as database, database.reading() as connection:
            stored = set(connection.execute(select(events.c.code, events.c.rev, events.c.move)))
            return [*(set(self.acknowledged) - stored), *faults(read_books(database))]
