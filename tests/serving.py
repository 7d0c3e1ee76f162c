"""A real server in a thread, and players who call it over HTTP and WebSocket."""

import asyncio
import json
import threading
import time
from functools import partial

import httpx
from msgspec.structs import replace
from websockets.sync.client import connect

from tensteps.game.position import read_position
from tensteps.site.admin.audit import faults
from tensteps.site.site import Site
from tensteps.store.maintenance.audit import read_books
from tensteps.store.opening import open_database
from tensteps.table.play import starting
from tensteps.web.app import create_app
from tensteps.web.server.config import listening, server_for
from tests.ports import free_port

PATIENCE = 30  # Seconds. Only a test that is going to fail waits this long.


def until(condition):
    """The first true value of `condition()`."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < PATIENCE, "it never came true"
        time.sleep(min(0.01 + waited / 5, 0.1))  # Asking often slows down what is waited for.
    return value


class Player:
    """`get` and `post` expect success and return the JSON; `call` returns the response."""

    def __init__(self, server, token=None, id=None, name=None):
        self.server, self.token, self.id, self.name = server, token, id, name
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def on(self, server):
        return Player(server, self.token, self.id, self.name)

    def call(self, method, path, **body):
        http = self.server.http
        http.cookies.clear()
        return http.request(method, path, json=body or None, headers=self.headers)

    def get(self, path):
        return _succeeded(self.call("GET", path))

    def post(self, path, **body):
        return _succeeded(self.call("POST", path, **body))

    def table(self, code):
        return self.get(f"/api/tables/{code}")

    def do(self, code, action, **body):
        return self.post(f"/api/tables/{code}/{action}", **body)

    def refusal(self, code, action, **body):
        """The status and code with which this is refused."""
        answer = self.call("POST", f"/api/tables/{code}/{action}", **body)
        assert answer.is_error and answer.json()["message"], answer.text
        return answer.status_code, answer.json()["error"]

    def play(self, code, *moves):
        table = self.table(code)
        for move in moves:
            table = self.do(code, "moves", seq=table["seq"], move=move)
        return table

    def wait_for(self, code, condition):
        return until(lambda: condition(table := self.table(code)) and table)

    def balance(self):
        me = self.get("/api/me")
        return me["chips"], me["reserved"]

    def socket(self, code, **options):
        return self.socket_at(f"/api/tables/{code}/live", **options)

    def socket_at(self, path, **options):
        url = self.server.url.replace("http", "ws") + path
        return connect(url, **{"additional_headers": self.headers, "proxy": None} | options)


def _succeeded(answer):
    assert answer.is_success, f"{answer.status_code} {answer.text}"
    return answer.json()


def refusal(answer):
    assert answer.is_error and answer.json()["message"], answer.text
    return answer.status_code, answer.json()["error"]


def next_frame(socket, kind="table"):
    while (frame := json.loads(socket.recv(PATIENCE)))["type"] != kind:
        pass
    return frame


class Address:
    """Any running server, by its URL."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)
        self.watcher = Player(self)

    def player(self, name="Ann"):
        return Player(self, **self.watcher.post("/api/players", name=name))

    def waiting_room(self, seats, **terms):
        """The code of a table at which these players, and AI levels, have taken their seats."""
        host, *guests = [seat for seat in seats if not isinstance(seat, str)]
        kinds = [seat if isinstance(seat, str) else "human" for seat in seats]
        code = host.post("/api/tables", seats=kinds, **terms)["code"]
        for guest in guests:
            guest.do(code, "join")
        return code

    def game(self, seats, **terms):
        code = self.waiting_room(seats, **terms)
        next(seat for seat in seats if not isinstance(seat, str)).do(code, "start")
        return code


class Server(Address):
    def __init__(self, db, ai_delay=0, limited=False, starting_at=None, site=None, **options):
        """`site` has more keywords for `Site`, and `options` are for uvicorn."""
        self.db = str(db)
        self._settings = {"ai_delay": ai_delay, "limited": limited, "now": self.now} | (site or {})
        self._options = options
        self._skipped = starting_at - time.time() if starting_at else 0
        self.port = free_port()
        self.start()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def now(self):
        return time.time() + self._skipped

    def start(self):
        self.listener = listener = listening("127.0.0.1", self.port)
        self.site = Site(open_database(self.db, create=True, serving=True), **self._settings)
        self.app = create_app(self.site)
        self._uvicorn = server_for(self.app, **self._options)

        async def serve():
            self._loop = asyncio.get_running_loop()
            await self._uvicorn.serve([listener])

        self._thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
        self._thread.start()
        until(lambda: self._uvicorn.started)

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join(PATIENCE)
        self.site.database.close()

    def restart(self):
        self.stop()
        self.start()

    def run(self, work):
        """Await something on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def skip(self, seconds):
        """Move the server's clock on, and let it do what has fallen due."""
        self._skipped += seconds
        self.run(self.site.rooms.sweep())

    def table_at(self, position, seats, **terms):
        """The code of a game that starts from this position instead of a deal."""
        code = self.waiting_room(seats, rules=position.get("rules", {}), **terms)
        room = self.run(self.site.rooms.at(code))
        self.run(room.change(partial(start_at, position=position)))
        return code


def start_at(table, now, position):
    change = starting.start(table, now, table.chairs[table.host].player, fill=None)
    state = read_position(position, starting.seed_of(table))
    return change._replace(table=replace(change.table, state=state))


def audited(server):
    return list(faults(read_books(server.site.database)))


def edit(server, statement):
    with server.site.database.writing() as connection:
        connection.execute(statement)


def failing(monkeypatch, owner, name, times, error=ValueError):
    """Makes a function raise on its next calls. The list that this returns grows with each."""
    real, failures = getattr(owner, name), []

    def stand_in(*arguments, **named):
        if len(failures) < times:
            failures.append(name)
            raise error("a passing fault")
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, stand_in)
    return failures


def holds(found, expected):
    """Equal, but for fields that have been added since."""
    if isinstance(expected, dict):
        return all(holds(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected
