import pytest

from tensteps.table.play.timers import DAY
from tests.positions import last_card, opening
from tests.serving import audited


def anns_turn(table):
    return table["view"]["turn"] == 0 and table["view"]["step"] == "draw"


def bobs_turn(table):
    return table["view"]["turn"] == 1 and table["view"]["step"] == "draw"


@pytest.mark.usefixtures("either_db")
def test_when_the_clock_runs_out_an_ai_player_stands_in_until_the_owner_acts(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], clock=600)
    server.skip(400)
    ann.play(code, "draw deck")  # The clock is for the whole turn.
    server.restart()
    server.skip(201)
    assert bob.wait_for(code, bobs_turn)["seats"][0]["covered"]
    seq = bob.play(code, "draw deck", "discard R2")["seq"]
    bob.wait_for(code, lambda table: table["seq"] > seq and bobs_turn(table))
    assert not ann.do(code, "back")["seats"][0]["covered"]
    bob.play(code, "draw deck", "discard B3")
    server.skip(500)
    assert anns_turn(ann.table(code))


def test_the_clock_also_ends_the_wait_between_hands(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob], clock=600)
    ann.play(code, "discard Y1")
    server.skip(601)
    ann.wait_for(code, lambda table: table["view"]["hand"] == 3)


def test_a_public_table_has_a_clock_unless_told_otherwise(ann):
    assert ann.post("/api/tables", public=True)["terms"]["clock"] == 45
    assert ann.post("/api/tables", public=True, clock=None)["terms"]["clock"] is None
    assert ann.post("/api/tables")["terms"]["clock"] is None


def test_with_no_clock_the_others_may_go_on_after_two_idle_minutes(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    server.skip(60)
    assert bob.refusal(code, "cover") == (409, "not-idle")
    server.skip(61)
    assert ann.refusal(code, "cover") == (409, "not-idle")
    bob.do(code, "cover")
    assert bob.wait_for(code, bobs_turn)["seats"][0]["covered"]


@pytest.mark.parametrize("start", [opening(2), last_card(1, 1)], ids=["a turn", "the deal"])
def test_a_clock_gives_a_player_all_of_its_time(server, ann, bob, start):
    code = server.table_at(start, [ann, bob], clock=300)
    if start.get("step"):
        ann.play(code, "discard Y1")
        bob.do(code, "ready")
    server.skip(280)
    assert bob.refusal(code, "cover") == (409, "not-idle")


def test_a_seat_that_leaves_is_played_by_ai_and_the_last_to_leave_ends_the_game(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    left = ann.do(code, "leave")
    assert (left["seat"], left["view"]["cards"], left["host"]) == (None, [], 1)
    bob.wait_for(code, bobs_turn)
    assert ann.refusal(code, "join") == (409, "started")
    assert bob.do(code, "leave")["status"] == "over"
    assert bob.get("/api/me/tables")["tables"] == []


@pytest.mark.parametrize("terms", [{"stake": 10}, {"public": True, "clock": None}])
@pytest.mark.usefixtures("either_db")
def test_a_staked_or_public_game_left_for_a_week_is_finished_by_ai(server, ann, bob, terms):
    code = server.table_at(last_card(3, 1), [ann, bob], **terms)
    friendly = server.table_at(last_card(3, 1), [ann, bob])
    server.skip(7 * DAY - 600)
    assert ann.table(code)["seq"] == 0
    server.skip(1200)
    ann.wait_for(code, lambda table: table["status"] == "over")
    assert ann.balance() == (1000 + terms.get("stake", 0), 0)
    assert ann.table(friendly)["seq"] == 0
    assert audited(server) == []


def test_a_game_against_ai_players_waits_for_its_human(server, ann):
    code = server.table_at(opening(2), [ann, "normal"], clock=5)
    server.skip(400 * DAY)
    assert (ann.table(code)["seq"], ann.table(code)["clock"]) == (0, None)


def test_a_player_who_keeps_coming_back_but_never_moves_cannot_freeze_a_game(serve):
    server = serve(ai_delay=60)
    ann, bob = server.player(), server.player()
    code = server.table_at(opening(2), [ann, bob], stake=10)
    server.skip(6 * DAY)
    bob.do(code, "cover")
    bob.wait_for(code, lambda table: table["seq"] == 1)  # With no pause in which to stop it.
    ann.do(code, "back")
    server.skip(2 * DAY)
    assert all(seat["covered"] for seat in bob.table(code)["seats"])


@pytest.mark.parametrize("terms", [{"stake": 10}, {"public": True, "clock": None}])
@pytest.mark.usefixtures("either_db")
def test_a_player_who_comes_back_to_an_abandoned_game_has_another_week(serve, terms):
    server = serve(ai_delay=60)
    ann, bob = server.player(), server.player()
    code = server.table_at(opening(2), [ann, bob], **terms)
    server.skip(7 * DAY + 1)
    ann.wait_for(code, lambda table: table["seq"] == 1)
    ann.do(code, "back")
    server.restart()
    server.skip(6 * DAY)
    assert (ann.table(code)["seq"], ann.table(code)["seats"][0]["covered"]) == (1, False)
    server.skip(DAY + 1)
    assert ann.table(code)["seats"][0]["covered"]
