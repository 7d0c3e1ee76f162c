import asyncio
import gc
import random
import shutil
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher

from tensteps.site.players import accounts, credentials
from tensteps.site.runtime.work import workers
from tensteps.store.opening import open_database, sqlite_file
from tensteps.table.seats import seating
from tests.kept_sql import engine_with_kept_sql
from tests.kept_workers import KeptPool
from tests.postgresql import PostgreSQL, find_programs
from tests.push_service import PushService
from tests.serving import Server


@pytest.fixture(autouse=True, scope="session")
def rare_collections():
    """As `tensteps serve` has it. Otherwise the collector keeps visiting every test and module."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """A server in this process deals alike in every run, unless a browser adds its nonce."""
    chance = random.Random(0)
    monkeypatch.setattr(seating, "new_secret", lambda: chance.randbytes(32))


@pytest.fixture(autouse=True)
def repeatable_players(monkeypatch, request):
    """A player's id gives their default face, which may take one that a test gave to another."""
    chance = random.Random(request.node.nodeid)  # Some tests share a server.
    monkeypatch.setattr(accounts, "_new_id", lambda: chance.randbytes(8).hex())


@pytest.fixture(autouse=True)
def kept_workers(monkeypatch):
    """A test of how workers start and end overrides this."""
    monkeypatch.setattr(workers, "ProcessPoolExecutor", KeptPool)


@pytest.fixture(autouse=True, scope="session")
def kept_sql():
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("sqlite", "postgresql"):
            patch.setattr(f"tensteps.store.engines.{kind}.create_engine", engine_with_kept_sql)
        yield


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """A real hash is slow by design. A server in a process of its own still makes real ones."""
    monkeypatch.setattr(credentials, "_hasher", PasswordHasher(1, 8, 1))


@pytest.fixture(autouse=True, scope="session")
def prompt_shutdowns():
    """uvicorn sleeps twice for 0.1 s as it stops, which is longer than most tests take."""
    hurried = SimpleNamespace(**vars(asyncio) | {"sleep": lambda delay: asyncio.sleep(delay / 10)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("uvicorn.server.asyncio", hurried)
        yield


@pytest.fixture(scope="session")
def postgresql():
    if not (programs := find_programs()):
        pytest.skip("PostgreSQL is not installed: set TENSTEPS_PG_BIN to the folder with initdb")
    cluster = PostgreSQL(programs)
    yield cluster
    cluster.remove()


@pytest.fixture
def db(request, tmp_path):
    """Where the site is stored: in SQLite, or in each kind for a test that uses `either_db`."""
    if "either_db" in request.fixturenames:
        return request.getfixturevalue("either_db")
    return str(tmp_path / "site.db")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_db(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "site.db")
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture(scope="session")
def empty_site(tmp_path_factory):
    """An SQLite file to copy, since the migrations take longer than most tests do."""
    path = tmp_path_factory.mktemp("empty") / "site.db"
    open_database(str(path), create=True).close()
    return path


@pytest.fixture
def serve(db, tmp_path, empty_site):
    """Starts servers. The first is on `db`; each later one has an SQLite file of its own."""
    servers = []

    def start(**settings):
        settings.setdefault("db", tmp_path / f"site{len(servers)}.db" if servers else db)
        if (path := sqlite_file(str(settings["db"]))) and not path.exists():
            shutil.copy(empty_site, path)
        servers.append(Server(**settings))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        server.http.close()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def push(server):
    """A stand-in for a push service, which `server` allows."""
    service = PushService()
    service.allow_at(server)
    yield service
    service.close()


@pytest.fixture
def ann(server):
    return server.player("Ann")


@pytest.fixture
def bob(server):
    return server.player("Bob")


@pytest.fixture
def cat(server):
    return server.player("Cat")
