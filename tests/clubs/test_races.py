"""One change in the middle of another request."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from sqlalchemy import event

from tensteps.site.runtime.node import Node
from tensteps.store.clubs import changes, erasure, members
from tensteps.store.database import writes
from tests.clubs.club import Club
from tests.pads.notation import Pad
from tests.serving import until


@pytest.fixture
def no_periodic_work(monkeypatch):
    """Its statements would be taken for those of a request."""
    monkeypatch.setattr(Node, "repeat", lambda *_, **__: None)


@pytest.mark.usefixtures("no_periodic_work")
def test_a_member_who_is_removed_during_a_request_never_gets_the_new_code(server, club, ann, bob):
    database, codes = server.site.database, (f"{n:032x}" for n in count(0xC0DE))

    def answer_if_removed_after(statements, path):
        """None if the request needs fewer statements than that."""
        done, new_code = count(1), next(codes)

        def remove(*_):
            if next(done) == statements:
                with database.writing() as connection:
                    changes.remove.__wrapped__(connection, club.id, ann.id, bob.id, new_code)

        event.listen(database.engine, "after_cursor_execute", remove)
        text = bob.call("GET", path.format(code=club.code)).text
        event.remove(database.engine, "after_cursor_execute", remove)
        assert new_code not in text, (path, statements)
        club.code = club.seen_by(ann)["code"]
        club.do(bob, "join")
        return text if club.code == new_code else None

    pad, table = Pad.made_by(ann, [ann, bob], club.code), club.game(ann, bob)
    by_code = ["/api/clubs/{code}", "/api/clubs/{code}/invitation"]
    for path in [*by_code, f"/api/me/clubs/{club.id}", pad.path, f"/api/tables/{table}/club"]:
        tries = next(n for n in count(1) if answer_if_removed_after(n, path) is None)
        assert tries > 2


def test_an_account_can_go_while_its_club_is_being_handed_to_it(serve, postgresql):
    server = serve(db=postgresql.new_database())
    ann, bob, cat = map(server.player, ("Ann", "Bob", "Cat"))
    bob.post("/api/me/login", login="bob", password="12345678")
    club = Club.of(ann, bob, cat)
    with ThreadPoolExecutor() as threads, postgresql.connect() as observer:
        with server.site.database.writing() as another_node:
            another_node.exec_driver_sql("SET LOCAL lock_timeout = '200ms'")
            locked = members.locked_club(another_node, club.id)
            deletion = threads.submit(bob.call, "DELETE", "/api/me")
            until(lambda: observer.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            erasure.take_out(another_node, locked, ann.id)
        assert deletion.result().is_success
    assert [(each["name"], each["owner"]) for each in club.seen_by(cat)["members"]] == [
        ("Cat", True)
    ]


def test_a_write_that_loses_a_deadlock_is_run_again(serve, postgresql):
    server, statements = serve(db=postgresql.new_database()), ["SELECT 1"]
    statements.append("DO $$ BEGIN RAISE deadlock_detected; END $$")
    write = writes(lambda connection: connection.exec_driver_sql(statements.pop()).scalar())
    assert server.run(write(server.site.database)) == 1
