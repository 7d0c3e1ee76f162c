import pytest

from tensteps.table.play.stopping import MOST_PROPOSALS
from tests.positions import last_card, opening
from tests.serving import audited


def places(table):
    return [seat["place"] for seat in table["result"]]


def wins(table):
    return {each["name"]: each["wins"] for each in table["standings"]}


@pytest.mark.usefixtures("either_db")
def test_a_hand_is_made_the_last_when_everyone_agrees_and_no_move_goes_stale(server, ann, bob):
    code = server.table_at(last_card(1, 1, 1), [ann, bob, "easy"])
    seq = ann.table(code)["seq"]
    table = bob.do(code, "stop")
    assert table["stop"] == {"agreed": [1], "awaited": [0], "declined_by": None}
    assert "stopping" not in table["view"]
    assert bob.do(code, "stop")["rev"] == table["rev"]
    table = ann.do(code, "stop", agree=True)
    assert (table["view"]["stopping"], table["last_hand"], table["stop"]) == (True, True, None)
    assert bob.do(code, "stop", agree=False)["view"]["stopping"]
    server.restart()
    table = ann.do(code, "moves", seq=seq, move="discard Y1")
    assert (table["status"], places(table), table["ended_early"]) == ("over", [1, 2, 2], "stop")
    assert wins(table) == {"Ann": 1, "Bob": 0, "Pebble": 0}
    [past] = ann.get("/api/me/results")["results"]
    assert (past["place"], past["no_win"]) == (1, None)

    ann.do(code, "rematch"), bob.do(code, "rematch")
    table = ann.do(code, "start")
    assert ("stopping" in table["view"], table["stop"]["agreed"]) == (False, [])


def test_a_proposal_outlasts_its_hand_and_then_ends_the_game_at_once(server, ann, bob):
    code = server.table_at(last_card(1, 2), [ann, bob])
    ann.do(code, "stop")
    ann.play(code, "discard Y1")
    table = bob.do(code, "stop")
    assert (table["status"], places(table), table["decided_by"]) == (
        "over",
        [1, 2],
        "fewest-points",
    )
    assert ann.refusal(code, "stop") == (409, "over")


def test_a_proposal_lapses_on_a_refusal_and_at_the_next_deal(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob])
    ann.do(code, "stop")
    assert bob.do(code, "stop", agree=False)["stop"] == {
        "agreed": [],
        "awaited": [],
        "declined_by": 1,
    }
    assert bob.do(code, "stop")["stop"]["awaited"] == [0]
    ann.play(code, "discard Y1")
    ann.do(code, "ready"), bob.do(code, "ready")
    assert ann.do(code, "stop")["stop"] == {"agreed": [0], "awaited": [1], "declined_by": None}


def test_only_a_seat_votes_and_never_by_a_move(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    assert cat.refusal(code, "stop") == (403, "not-seated")
    for move in ("stop", "join"):
        assert ann.refusal(code, "moves", seq=0, move=move) == (422, "wrong-step")


def test_a_seat_can_propose_only_so_often_in_a_hand(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    for _ in range(MOST_PROPOSALS):
        ann.do(code, "stop"), bob.do(code, "stop", agree=False)
    assert ann.refusal(code, "stop") == (429, "asked-too-often")
    bob.do(code, "stop")
    assert ann.do(code, "stop")["last_hand"]


@pytest.mark.parametrize("how", ["leave", "cover"])
def test_one_who_is_gone_holds_no_proposal_up(server, ann, bob, cat, how):
    code = server.table_at(opening(3), [ann, bob, cat])
    bob.do(code, "stop"), cat.do(code, "stop")
    server.skip(121)
    ann.do(code, how) if how == "leave" else bob.do(code, how)
    bob.wait_for(code, lambda table: table["last_hand"])


def test_a_leavers_proposal_goes_with_them(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    bob.do(code, "stop"), bob.do(code, "leave")
    table = ann.table(code)
    assert (table["stop"]["agreed"], table["last_hand"]) == ([], False)


def test_a_proposal_lapses_when_a_playoff_falls_due(server, ann, bob):
    position = last_card(1, 2, rules={"hands": 2, "tie": "playoff"})
    position["seats"][0]["score"] = 5
    code = server.table_at(position, [ann, bob])
    bob.do(code, "stop")
    assert ann.play(code, "discard Y1")["stop"] is None
    assert ann.refusal(code, "stop") == (409, "no-stop")


@pytest.mark.parametrize(("phase", "no_win"), [(1, "stopped-alone"), (3, None)])
def test_stopping_alone_earns_no_win_but_finishing_in_that_hand_does(server, ann, phase, no_win):
    code = server.table_at(last_card(phase, 1), [ann, "easy"])
    assert ann.do(code, "stop")["last_hand"]
    table = ann.play(code, "discard Y1")
    assert (places(table), table["result"][0].get("no_win")) == ([1, 2], no_win)
    assert wins(table) == {"Ann": int(not no_win), "Pebble": 0}


def test_a_set_number_of_hands_earns_a_win_alone(server, ann):
    code = server.table_at(last_card(1, 1, rules={"hands": 2}), [ann, "easy"])
    assert ann.table(code)["stop"] is None
    table = ann.play(code, "discard Y1")
    assert (table["ended_early"], wins(table)["Ann"]) == ("hands", 1)


def test_a_stake_is_stopped_only_from_the_third_hand_and_only_among_people(server, ann, bob):
    early = server.table_at(last_card(1, 1, hand=2), [ann, bob], stake=10)
    with_ai = server.table_at(last_card(1, 1, 1, hand=3), [ann, bob, "easy"], stake=10)
    ann.play(early, "discard Y1")
    for code in (early, with_ai):
        assert (ann.table(code)["stop"], ann.refusal(code, "stop")) == (None, (409, "no-stop"))


@pytest.mark.usefixtures("either_db")
def test_a_staked_stop_waits_even_for_a_covered_seat_and_is_settled(server, ann, bob, cat):
    code = server.table_at(last_card(1, 2, 1, hand=3), [ann, bob, cat], stake=10)
    ann.play(code, "discard Y1")
    ann.do(code, "ready"), bob.do(code, "ready")
    ann.do(code, "stop"), bob.do(code, "stop")
    server.site.node.ai_delay = 600  # Or the next hand is dealt as soon as Cat is covered.
    server.skip(121)
    assert ann.do(code, "cover")["stop"]["awaited"] == [2]
    assert places(cat.do(code, "stop")) == [1, 2, 3]
    assert [player.balance() for player in (ann, bob, cat)] == [(1020, 0), (1000, 0), (980, 0)]
    assert audited(server) == []


def test_a_staked_proposal_lapses_when_anyone_leaves(server, ann, bob, cat):
    code = server.table_at(opening(3, hand=3), [ann, bob, cat], stake=10)
    ann.do(code, "stop"), bob.do(code, "stop"), cat.do(code, "leave")
    assert (ann.table(code)["last_hand"], ann.refusal(code, "stop")) == (False, (409, "no-stop"))


@pytest.mark.parametrize("rules", [{"hands": 2}, {"head_start": [0, 1]}])
def test_a_stake_allows_neither_a_very_short_game_nor_a_head_start(ann, rules):
    assert ann.call("POST", "/api/tables", rules=rules, stake=1).json()["error"] == "bad-stake"
    code = ann.post("/api/tables", rules=rules)["code"]
    assert ann.refusal(code, "terms", stake=1) == (422, "bad-stake")


def test_stopping_earns_no_win_when_the_only_other_person_has_a_stand_in(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob])
    ann.play(code, "discard Y1")
    ann.do(code, "ready")
    server.site.node.ai_delay = 600
    server.skip(121)
    ann.do(code, "cover")
    table = ann.do(code, "stop")
    assert (places(table), wins(table)) == ([1, 2], {"Ann": 0, "Bob": 0})


def test_stopping_alone_to_be_spared_a_playoff_earns_no_win(server, ann):
    position = last_card(1, 2, rules={"hands": 2, "tie": "playoff"})
    position["seats"][0]["score"] = 5
    code = server.table_at(position, [ann, "easy"])
    ann.do(code, "stop")
    table = ann.play(code, "discard Y1")
    assert (places(table), wins(table)["Ann"]) == ([1, 1], 0)


@pytest.mark.parametrize("answers", [True, False])
def test_one_who_has_finished_is_asked_but_not_waited_for_long(server, ann, bob, cat, answers):
    code = server.table_at(last_card(3, 1, 1, rules={"places": 3}), [ann, bob, cat])
    ann.play(code, "discard Y1")
    bob.do(code, "stop")
    assert cat.do(code, "stop")["stop"]["awaited"] == [0]
    ann.do(code, "stop") if answers else server.skip(121)
    assert bob.wait_for(code, lambda table: table["status"] == "over")["ended_early"] == "stop"
