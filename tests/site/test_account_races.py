"""A request is held just before its write, while a rival lands on another node if there can be."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import select, update

from tensteps.site.players import accounts
from tensteps.store import ledger, players, schema
from tensteps.store.opening import open_database
from tensteps.table.refusals import NotFound
from tests.serving import Player, audited, edit, until

OLD = {"login": "ann", "password": "the old password"}
NEW = {"login": "ann", "password": "the new password", "old_password": OLD["password"]}
THIEFS = NEW | {"login": "thief", "password": "the thief's password"}
# By the store's function that makes the write.
REQUESTS = {
    "add_token": ("POST", "/api/sign-in", OLD),
    "set_login": ("POST", "/api/me/login", THIEFS),
    "set_name_and_face": ("PATCH", "/api/me", {"name": "Thief", "face": "fox"}),
    "top_up": ("POST", "/api/me/top-up", {}),
    "erase": ("DELETE", "/api/me", {}),
}


@pytest.fixture
def other_node(serve, server, db):
    return serve(db=db) if server.site.database.is_shared else server


def signed_in_elsewhere(ann, other_node):
    """The same player on another device, with so few chips that she could top up."""
    ann.post("/api/me/login", **OLD)
    with other_node.site.database.writing() as connection:
        ledger.post(connection, {ann.id: -950}, "place", 0)
    return Player(other_node, **other_node.watcher.post("/api/sign-in", **OLD))


@pytest.fixture
def before(monkeypatch):
    """Runs a rival just before the next call of one of the store's writes."""

    def arrange(name, rival):
        write = getattr(players, name)

        async def overtaken(*arguments):
            monkeypatch.setattr(players, name, write)
            await asyncio.to_thread(rival)
            return await write(*arguments)

        monkeypatch.setattr(players, name, overtaken)

    return arrange


def change_password(owner):
    owner.post("/api/me/login", **NEW)


def reset_password(owner):
    with closing(open_database(owner.server.db)) as database:
        asyncio.run(accounts.reset_password(database, "ann", NEW["password"]))


def delete(owner):
    owner.call("DELETE", "/api/me").raise_for_status()


def stored(server):
    with server.site.database.reading() as connection:
        tables = (schema.players, schema.tokens, schema.ledger)
        return [set(connection.execute(select(table))) for table in tables]


@pytest.mark.parametrize("rival", [change_password, reset_password, delete])
@pytest.mark.slow
def test_no_write_outlives_a_deletion_or_a_new_password(server, other_node, before, rival):
    def land(owner):
        rival(owner)
        after_rival[:] = stored(server)

    after_rival = []
    for write, (method, path, body) in REQUESTS.items():
        thief = server.player()
        before(write, partial(land, signed_in_elsewhere(thief, other_node)))
        assert thief.call(method, path, **body).status_code == 401, write
        assert stored(server) == after_rival, write
        edit(server, update(schema.players).values(login=None))


def test_a_guest_deleted_while_choosing_a_password_cannot_be_entered(other_node, ann, before):
    before("set_login", partial(delete, ann.on(other_node)))
    assert ann.call("POST", "/api/me/login", **OLD).status_code == 401
    assert ann.server.watcher.call("POST", "/api/sign-in", **OLD).status_code == 401


def test_a_password_set_meanwhile_is_not_replaced_without_being_known(other_node, ann, before):
    before("set_login", partial(ann.on(other_node).post, "/api/me/login", **OLD))
    assert ann.call("POST", "/api/me/login", login="ann", password="another one").status_code == 403


def test_a_reset_does_not_reopen_an_account_deleted_meanwhile(server, other_node, ann, before):
    owner = signed_in_elsewhere(ann, other_node)
    before("reset_password", partial(delete, owner))
    with pytest.raises(NotFound):
        reset_password(owner)
    assert server.watcher.call("POST", "/api/sign-in", **NEW).status_code == 401


@pytest.mark.parametrize("stake", [0, 10])
def test_a_seat_taken_during_a_deletion_stops_it(server, other_node, ann, bob, before, stake):
    code = bob.post("/api/tables", stake=stake)["code"]

    def sit_down():
        ann.on(other_node).do(code, "join")
        bob.on(other_node).do(code, "start")

    before("erase", sit_down)
    assert ann.call("DELETE", "/api/me").json()["error"] == "playing"
    delete(ann)
    assert bob.table(code)["seats"][1]["left"] and audited(server) == []


@pytest.mark.parametrize("either_db", ["postgresql"], indirect=True)
@pytest.mark.parametrize("write", REQUESTS)
def test_a_write_waits_for_a_reset_that_has_yet_to_commit(server, ann, postgresql, write):
    signed_in_elsewhere(ann, server)
    method, path, body = REQUESTS[write]
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(1) as pool, postgresql.connect() as observer:
        with server.site.database.writing() as connection:
            players.reset_password.__wrapped__(connection, "ann", "another hash")
            answer = pool.submit(ann.call, method, path, **body)
            until(lambda: answer.done() or observer.execute(waiting).fetchall())
        assert answer.result().status_code == 401
