import pytest

from tests.positions import last_card, opening


@pytest.mark.usefixtures("either_db")
def test_a_pause_holds_the_clock_through_a_restart_until_anyone_resumes(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob], clock=600)
    server.skip(400)
    waited = bob.do(code, "pause")["waited"]
    server.restart()
    server.skip(5000)
    table = ann.do(code, "pause")
    assert (table["paused_by"], table["seq"], table["waited"]) == (1, 0, waited)
    assert ann.refusal(code, "moves", seq=0, move="draw deck") == (409, "paused")
    assert cat.refusal(code, "resume") == (403, "not-seated")
    assert ann.get("/api/me/tables")["tables"][0]["paused"]

    table = ann.do(code, "resume")
    assert not ann.get("/api/me/tables")["tables"][0]["paused"]
    assert table["paused_by"] is None
    assert waited <= table["waited"] < 500
    server.skip(200)
    bob.wait_for(code, lambda table: table["seats"][0]["covered"])


def test_nothing_is_dealt_in_a_pause_but_the_game_can_be_ended(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob], clock=30)
    ann.play(code, "discard Y1")
    ann.do(code, "ready"), ann.do(code, "pause")
    server.skip(60)
    assert bob.refusal(code, "ready") == (409, "paused")
    ann.do(code, "stop")
    table = bob.do(code, "stop")
    assert (table["status"], table["view"]["hand"], table["paused_by"]) == ("over", 2, None)


@pytest.mark.parametrize("terms", [{}, {"clock": 30, "stake": 1}, {"clock": 30, "public": True}])
def test_only_a_private_unstaked_table_with_a_clock_pauses(server, ann, bob, terms):
    code = server.table_at(opening(2), [ann, bob], **terms)
    assert (ann.table(code)["may_pause"], ann.refusal(code, "pause")) == (False, (403, "no-pause"))
