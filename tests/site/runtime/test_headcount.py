"""How many the lobby says are playing, and a host who plays elsewhere while waiting."""

import pytest

from tensteps.site import lobby
from tensteps.site.runtime.followers import headcount
from tests.positions import opening
from tests.serving import next_frame, until

on_one_database = pytest.mark.parametrize("either_db", ["sqlite"], indirect=True)
on_two_nodes = pytest.mark.parametrize("either_db", ["postgresql"], indirect=True)


@pytest.fixture(autouse=True)
def fresh_counts(monkeypatch):
    monkeypatch.setattr(headcount, "COUNT_LIFE", 0)


def playing(reader):
    return reader.get("/api/lobby")["playing"]


def alone(server, player):
    return server.table_at(opening(2), [player, "easy"])


@on_one_database
def test_a_person_counts_once_and_only_while_at_a_game(server, ann, bob, cat):
    one, other, waiting = alone(server, ann), alone(server, ann), cat.post("/api/tables")["code"]
    alone(server, bob)  # Whose page is closed, though he watches another game.
    with ann.socket(one) as a, ann.socket(other) as b, bob.socket(one) as c:
        with cat.socket(waiting) as d:
            for socket in (a, b, c, d):
                next_frame(socket)
            assert (playing(server.watcher), playing(bob), playing(ann)) == (1, 1, 0)
        server.skip(headcount.IDLE_AFTER)
        assert playing(bob) == 0
        ann.play(one, "draw deck")
        assert playing(bob) == 1
    until(lambda: playing(bob) == 0)


@on_one_database
def test_one_for_whom_a_stand_in_plays_is_not_counted(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], clock=30)
    with ann.socket(code) as first, bob.socket(code) as second:
        next_frame(first), next_frame(second)
        assert playing(server.watcher) == 2
        server.skip(31)
        assert playing(server.watcher) == 1


@on_one_database
def test_one_who_is_only_being_called_to_a_game_is_not_counted(server, ann):
    with ann.socket_at(f"/api/tables/{alone(server, ann)}/live?as=busy") as socket:
        next_frame(socket)
        assert playing(server.watcher) == 0


@on_two_nodes
def test_nodes_count_together_and_nobody_twice(serve, server, db, ann, bob):
    other = serve(db=db)
    anns, bobs = alone(server, ann), alone(server, bob)

    def counted():
        other.run(other.site.rooms.headcount.report())
        return playing(server.watcher)

    with ann.socket(anns) as here, ann.on(other).socket(anns) as there:
        with bob.on(other).socket(bobs) as far:
            next_frame(here), next_frame(there), next_frame(far)
            until(lambda: counted() == 2)
        until(lambda: counted() == 1)


def test_a_host_who_plays_meanwhile_is_listed_as_there_and_shown_as_busy(
    serve, server, db, ann, bob
):
    node = serve(db=db) if server.site.database.is_shared else server
    code = ann.post("/api/lobby/find")["code"]
    server.skip(lobby.SEAT_KEPT_FOR)
    with ann.on(node).socket_at(f"/api/tables/{code}/live?as=busy") as meanwhile:
        next_frame(meanwhile)
        bob.wait_for(code, lambda table: table["busy"] == [0])
        assert bob.post("/api/lobby/find")["code"] == code
        assert next_frame(meanwhile)["seats_edit"]["1"]["name"] == "Bob"
        with ann.socket(code) as back:
            assert next_frame(back)["busy"] == []
