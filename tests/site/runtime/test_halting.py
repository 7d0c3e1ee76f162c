"""Only a fault that lasts halts a table, and the operator can put it back in play."""

import json

import pytest
from msgspec.structs import replace
from sqlalchemy import delete, func, update

from tensteps.site.runtime import autoplay, loading
from tensteps.site.runtime.followers import audience
from tensteps.store.database import Unavailable
from tensteps.store.log import commit
from tensteps.store.schema import tables, timers
from tensteps.table.play import turns
from tests.commands import run
from tests.positions import last_card, opening
from tests.serving import audited, edit, failing, next_frame, until

AI_FIRST = opening(2, turn=1, dealer=0)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(autoplay, "RETRY_AFTER", (0, 0.01, 0.01))


def anns_turn(table):
    return table["view"]["turn"] == 0


def halt(server, code):
    server.run(commit.halt(server.site.database, code, server.now()))
    server.restart()


def resume(server, *codes):
    done = run("resume", *codes, "--db", server.db)
    return done.exit_code, done.output


@pytest.mark.parametrize("times", [1, 3])
def test_a_passing_fault_on_an_ai_turn_costs_nothing(server, ann, monkeypatch, times):
    failures = failing(monkeypatch, turns, "apply_move", times)
    code = server.table_at(AI_FIRST, [ann, "normal"], stake=10)
    ann.wait_for(code, anns_turn)
    assert (len(failures), ann.balance()) == (times, (1000, 10))


def test_a_table_that_has_gone_wrong_in_memory_is_read_again(serve):
    server = serve(ai_delay=60)
    ann = server.player()
    code = server.table_at(AI_FIRST, [ann, "normal"], stake=10)
    room = server.site.rooms.loaded[code]
    room.table = replace(room.table, state=replace(room.table.state, deck=None))
    server.skip(121)
    until(lambda: room.table.seq == 1)


@pytest.mark.parametrize("mover", ["human", "normal"])
def test_a_frame_that_cannot_be_built_is_replaced_by_the_whole_table(
    server, ann, bob, monkeypatch, mover
):
    code = server.table_at(opening(2), [ann, bob if mover == "human" else mover], stake=10)
    ann.play(code, "draw deck")
    with ann.socket(code) as socket:
        next_frame(socket)
        failures = failing(monkeypatch, audience, "Edit", times=2)
        assert ann.play(code, "discard R1")["seq"] == 2
        if mover == "human":
            bob.play(code, "draw deck")
        shown = [next_frame(socket) for _ in range(2)]
    assert [(frame["seq"], frame["code"]) for frame in shown] == [(2, code), (3, code)]
    assert (len(failures), ann.balance()) == (2, (1000, 10))


def test_a_passing_fault_in_loading_halts_nothing(server, ann, bob, monkeypatch):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    ann.play(code, "draw deck")
    server.restart()
    failing(monkeypatch, loading, "apply_move", times=1)
    once = {"Connection": "close"}  # As the server does after a fault.
    assert server.http.get(f"/api/tables/{code}", headers=once).status_code == 500
    assert ann.play(code, "discard R1")["seq"] == 2


def test_a_fault_in_a_move_by_socket_is_answered_and_the_socket_lives(
    server, ann, bob, monkeypatch
):
    code = server.table_at(opening(2), [ann, bob])
    failing(monkeypatch, turns, "apply_move", times=1)
    with ann.socket(code) as socket:
        socket.send(move := json.dumps({"seq": 0, "move": "draw deck"}))
        answer = next_frame(socket, "error")
        assert (answer["error"], answer["seq"]) == ("server-error", 0)
        socket.send(move)
        assert next_frame(socket)["seq"] == 1


@pytest.mark.parametrize(
    "damage",
    ["{}", "not JSON", func.replace(tables.c.snapshot, '"R1"', '"Y12","Y12","Y12"')],
    ids=["empty", "text", "too many cards"],
)
def test_a_damaged_table_releases_its_reserves(server, ann, bob, damage):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    edit(server, update(tables).values(snapshot=damage))
    server.restart()
    assert ann.refusal(code, "moves", seq=0, move="draw deck") == (409, "halted")
    assert (ann.balance(), bob.balance(), audited(server)) == ((1000, 0), (1000, 0), [])
    assert ann.get("/api/me/tables") == {"tables": []}
    status, said = resume(server)
    assert status == 1 and f"Cannot resume {code}. What it stored is damaged" in said


def test_a_fault_that_lasts_halts_the_table_until_it_is_resumed(server, ann, monkeypatch):
    code = server.table_at(opening(2), [ann, "normal"], stake=10)
    ann.play(code, "draw deck")
    with monkeypatch.context() as patch:
        patch.setattr(server.site.node.ai_moves, "move", None)
        ann.play(code, "discard R1")
        until(lambda: ann.balance() == (1000, 0))
    assert (ann.refusal(code, "leave"), audited(server)) == ((409, "halted"), [])

    assert resume(server, code.lower()) == (0, f"Resumed {code}.\n")
    until(lambda: not server.site.rooms.loaded[code].is_closed)  # With nobody asking for it.
    log = ann.wait_for(code, anns_turn)["view"]["log"]
    assert [line["move"] for line in log[:2]] == ["draw deck", "discard R1"]
    assert (ann.balance(), audited(server)) == ((1000, 10), [])
    assert [table["code"] for table in ann.get("/api/me/tables")["tables"]] == [code]
    assert resume(server) == (0, "No table is halted.\n")
    assert resume(server, code) == (1, f"Cannot resume {code}. No halted table has that code.\n")


def test_a_table_that_another_node_has_continued_is_not_halted(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    stuck_at = ann.play(code, "draw deck")["rev"] - 1
    server.run(commit.halt(server.site.database, code, server.now(), stuck_at))
    assert ann.balance() == (1000, 10)


def test_a_game_that_was_resumed_twice_is_settled_once(server, ann, bob):
    code = server.table_at(last_card(3, 1), [ann, bob], stake=10)
    waiting = ann.post("/api/tables", public=True)["code"]
    for _ in range(2):
        halt(server, code), halt(server, waiting)
        assert resume(server)[0] == 0
    assert [table["code"] for table in bob.get("/api/lobby")["tables"]] == [waiting]
    assert ann.play(code, "discard Y1")["status"] == "over"
    assert (ann.balance(), bob.balance(), audited(server)) == ((1010, 0), (990, 0), [])


def test_a_table_stays_halted_while_a_player_lacks_the_chips(server, ann, bob):
    code = server.table_at(opening(2), [bob, ann], stake=10)
    halt(server, code)
    others = [server.game([ann, *["easy"] * 5], stake=100) for _ in range(2)]
    said = f"Cannot resume {code}. Seat 1 needs 10 free chips for its stakes.\n"
    assert resume(server) == (1, said)
    assert (bob.balance(), bob.refusal(code, "ready")) == ((1000, 0), (409, "halted"))
    ann.do(others[0], "leave")
    assert (resume(server)[0], audited(server)) == (0, [])


def test_a_resumed_table_knows_who_was_renamed_and_who_has_gone(server, ann, bob, cat):
    code = server.table_at(opening(3, turn=1), [ann, bob, cat], stake=10)
    halt(server, code)
    ann.call("DELETE", "/api/me").raise_for_status()
    cat.call("PATCH", "/api/me", name="Kit").raise_for_status()
    assert resume(server)[0] == 0
    table = bob.table(code)
    assert (table["host"], table["seats"][0]["left"], table["seats"][2]["name"]) == (1, True, "Kit")
    assert (bob.balance(), audited(server)) == ((1000, 10), [])


def test_a_turn_that_could_not_be_stored_is_tried_again_with_no_stored_timer(serve, monkeypatch):
    monkeypatch.setattr(autoplay, "BUSY_RETRY_AFTER", 0.01)
    server = serve(ai_delay=60)
    code = server.table_at(AI_FIRST, [server.player(), "normal"])
    room = server.site.rooms.loaded[code]
    edit(server, delete(timers))
    server.skip(121)
    failing(monkeypatch, commit, "append", times=1, error=Unavailable)
    with pytest.raises(Unavailable):
        server.run(room.autoplay.act())
    until(lambda: room.table.seq == 1)
