from concurrent.futures import ThreadPoolExecutor

import pytest

from tensteps.site.runtime import ai_moves
from tests.positions import last_card, opening


@pytest.mark.usefixtures("either_db")
def test_a_move_is_checked_and_a_refusal_changes_nothing(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    before = ann.table(code)["rev"]
    assert cat.refusal(code, "moves", seq=0, move="draw deck") == (403, "not-seated")
    assert bob.refusal(code, "moves", seq=0, move="draw deck") == (409, "not-your-turn")
    assert ann.refusal(code, "moves", seq=1, move="draw deck") == (409, "stale")
    assert ann.refusal(code, "moves", seq=0, move="discard R1") == (422, "wrong-step")
    assert ann.refusal(code, "moves", seq=0, move="juggle") == (422, "bad-move")
    assert ann.table(code)["rev"] == before


@pytest.mark.usefixtures("either_db")
def test_a_move_sent_many_times_at_once_is_played_once(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])

    def send(_):
        return ann.call("POST", f"/api/tables/{code}/moves", seq=0, move="draw deck").status_code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(send, range(6))) == [200] + [409] * 5
    assert len(ann.table(code)["view"]["cards"]) == 4


def test_a_reaction_makes_no_move_stale(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    table = bob.do(code, "react", text="Well played")
    assert table["reaction"] == {"seat": 1, "text": "Well played", "rev": table["rev"]}
    assert bob.refusal(code, "react", text="Anything I like") == (422, "bad-reaction")
    assert ann.do(code, "moves", seq=0, move="draw deck")["seq"] == 1


@pytest.mark.usefixtures("either_db")
def test_a_restart_in_mid_hand_loses_nothing(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    ann.play(code, "draw discard", "discard R1")
    bob.do(code, "react", text="Thanks")
    before = bob.play(code, "draw deck")
    server.restart()
    assert bob.table(code) | {"waited": 0} == before | {"waited": 0}
    assert bob.play(code, "discard R2")["view"]["discards"] == ["R1", "R2"]


@pytest.mark.usefixtures("either_db")
def test_the_next_hand_is_dealt_when_every_human_is_ready(server, ann, bob):
    code = server.table_at(last_card(1, 1, 1), [ann, bob, "normal"])
    ended = ann.play(code, "discard Y1")
    assert ended["shown"] == [[], ["G2"], ["G3"]]
    assert server.watcher.table(code)["shown"] is None
    assert ann.do(code, "ready")["view"]["step"] == "deal"
    server.restart()
    server.skip(3600)
    assert ann.table(code)["view"]["step"] == "deal"
    assert bob.do(code, "ready")["view"]["hand"] == 3


def test_a_player_cannot_deal(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob])
    table = ann.play(code, "discard Y1")
    dealer = [ann, bob][table["view"]["turn"]]
    assert dealer.refusal(code, "moves", seq=1, move="deal") == (422, "wrong-step")


@pytest.mark.usefixtures("either_db")
def test_an_ai_player_pauses_before_each_move_and_resumes_after_a_restart(serve):
    server = serve(ai_delay=60)
    ann = server.player()
    code = server.table_at(opening(2, turn=1, dealer=0), [ann, "normal"])
    server.restart()
    server.skip(110)  # The first pause after a deal is twice as long.
    assert ann.table(code)["seq"] == 0
    server.skip(11)
    assert ann.wait_for(code, lambda table: table["seq"])["seq"] == 1
    ann.do(code, "terms", pace="fast")
    server.skip(19)
    assert ann.wait_for(code, lambda table: table["seq"] > 1)["seq"] == 2


def test_an_ai_player_that_fails_does_not_stall_the_table(server, ann, monkeypatch):
    monkeypatch.setattr(ai_moves, "choose", lambda *_: "hit W 9.9")
    code = server.table_at(opening(2, turn=1, dealer=0), [ann, "normal"])
    ann.wait_for(code, lambda table: table["view"]["turn"] == 0)
    assert server.site.node.ai_moves.fallbacks >= 2


def test_under_overload_a_cheaper_player_answers_for_the_expert(server, ann, monkeypatch):
    monkeypatch.setattr(ai_moves, "LONGEST_QUEUE", 0)
    code = server.table_at(opening(2, turn=1, dealer=0), [ann, "expert"])
    table = ann.wait_for(code, lambda table: table["view"]["turn"] == 0)
    assert server.site.node.ai_moves.fallbacks == table["seq"]
    assert ann.refusal(code, "hint") == (429, "busy")


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.usefixtures("either_db")
def test_a_clock_that_is_put_back_holds_up_neither_an_ai_turn_nor_a_time_out(serve, restarts):
    server = serve(ai_delay=60)
    ann, bob = server.player(), server.player()
    against_ai = server.table_at(opening(2, turn=1, dealer=0), [ann, "normal"])
    clocked = server.table_at(opening(2), [ann, bob], clock=100)
    server.skip(-3600)
    if restarts:
        server.restart()
    assert [ann.table(code)["seq"] for code in (against_ai, clocked)] == [0, 0]
    server.run(server.site.rooms.tidy())
    server.skip(121)
    for code in against_ai, clocked:
        ann.do(code, "react", text="Thanks")  # Real timers do not feel `skip`, and this sets one.
        ann.wait_for(code, lambda table: table["seq"] > 0)


def test_a_clock_that_was_wrong_by_years_for_a_while_abandons_no_game(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    server.skip(-(10**9))
    server.run(server.site.rooms.tidy())
    server.skip(10**9)
    assert not ann.do(code, "react", text="Thanks")["seats"][0]["covered"]
    assert server.site.rooms.loaded[code].autoplay.due.at > server.now()
