"""What someone who comes back is told: whose turn it is, a nudge, and what they have missed."""

import pytest

from tensteps.table.play.timers import DAY
from tests.family_game import let_in
from tests.positions import last_card, opening
from tests.serving import next_frame
from tests.slow_games.turns import HOUR, run_out, take_turn


def listed(player):
    return player.get("/api/me/tables")["tables"][0]


def recap(player, code):
    return player.get(f"/api/tables/{code}/recap")


def moves(hand):
    return [(entry["seat"], entry["move"]) for entry in hand["log"]]


@pytest.mark.parametrize("clock", [None, DAY])
def test_the_list_knows_whose_turn_it_is_in_the_middle_of_a_hand(server, ann, bob, clock):
    code = server.table_at(opening(2), [ann, bob], clock=clock)
    assert [listed(each)["your_turn"] for each in (ann, bob)] == [True, False]
    server.skip(HOUR)
    began = server.now()
    take_turn(ann, code)
    server.restart()
    assert [listed(each)["your_turn"] for each in (ann, bob)] == [False, True]
    assert listed(ann)["awaited"] == [1] and began <= listed(bob)["since"] <= server.now()


def test_a_paused_game_waits_for_nobody(server, ann, bob):
    bob.do(server.table_at(opening(2), [ann, bob], clock=DAY), "pause")
    assert (listed(ann)["your_turn"], listed(ann)["since"]) == (False, None)


def test_a_turn_has_one_nudge_which_leaves_the_clock_and_a_move_alone(server, ann, bob, cat):
    code = server.table_at(opening(3), [ann, bob, cat], clock=DAY)
    seq = ann.table(code)["seq"]
    server.skip(HOUR)
    with ann.socket(code) as socket:
        next_frame(socket)
        assert bob.do(code, "nudge")["waited"] >= HOUR
        assert next_frame(socket)["nudged_by"] == 1
        ann.do(code, "moves", seq=seq, move="draw deck")
        assert [each.refusal(code, "nudge") for each in (bob, cat)] == [(409, "nudged")] * 2
        ann.play(code, "discard R1")
        assert next_frame(socket) and next_frame(socket)["nudged_by"] is None
    cat.do(code, "nudge")
    server.restart()
    assert bob.table(code)["nudged_by"] == listed(bob)["nudged_by"] == 2


def test_only_a_player_at_a_running_slow_table_can_nudge_another(server, ann, bob, cat):
    live = server.table_at(opening(2), [ann, bob], clock=600)
    assert bob.refusal(live, "nudge") == (403, "not-slow")
    assert bob.refusal(server.waiting_room([ann, bob], clock=DAY), "nudge") == (409, "not-started")
    code = server.table_at(opening(2), [ann, bob], clock=DAY)
    assert cat.refusal(code, "nudge") == (403, "not-seated")
    assert ann.refusal(code, "nudge") == (409, "not-idle")
    ann.do(code, "pause")
    assert bob.refusal(code, "nudge") == (409, "paused")


def test_a_recap_begins_where_ones_own_last_turn_ended(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], clock=DAY)
    take_turn(ann, code)
    assert moves(recap(ann, code)["hands"][0]) == []
    bob.play(code, "draw discard", "discard R2")
    run_out(server, code)
    told = recap(ann, code)
    [hand] = told["hands"]
    assert hand["log"][0] == {"seat": 1, "move": "draw discard", "card": "Y11"}
    assert [seat for seat, _ in moves(hand)] == [1, 1, 0, 0]
    assert (told["missed"], hand["shown"], hand["result"]) == (1, None, None)


def test_a_recap_tells_a_stand_ins_moves_from_ones_own(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], clock=DAY)
    ann.play(code, "draw deck")
    run_out(server, code)
    take_turn(bob, code)
    ann.play(code, "draw deck")
    server.restart()
    own, rival = (recap(each, code)["hands"][0]["log"] for each in (ann, bob))
    assert [entry.get("stand_in") for entry in own] == [None, True, None, None, None]
    assert rival == [{"seat": 0, "move": "draw deck"}]


def test_a_latecomers_recap_begins_at_the_takeover(server, ann, bob, cat):
    code = server.table_at(opening(3, turn=2), [ann, bob, "easy"], clock=DAY)
    ann.wait_for(code, lambda table: table["view"]["turn"] == 0)
    let_in(ann, code, cat, seat=2)
    [hand] = recap(cat, code)["hands"]
    assert (hand["log"], [each["entries"] for each in hand["takeovers"]]) == ([], [0])


def test_the_next_hand_is_dealt_at_once_and_the_recap_has_the_last(server, ann, bob, cat):
    code = server.table_at(last_card(1, 1), [ann, bob], clock=DAY)
    ann.play(code, "discard Y1")
    bob.wait_for(code, lambda table: table["view"]["hand"] == 3)
    server.restart()
    ended, begun = recap(bob, code)["hands"][-2:]
    assert (moves(ended), ended["shown"]) == ([(0, "discard Y1")], [[], ["G2"]])
    assert [seat["points"] for seat in ended["result"]["seats"]] == [0, 5]
    assert (begun["hand"], begun["result"], begun["shown"]) == (3, None, None)
    own = recap(ann, code)["hands"][0]
    assert (moves(own), own["result"]) == ([], ended["result"])
    assert cat.call("GET", f"/api/tables/{code}/recap").status_code == 403


def test_a_recap_says_whom_a_skip_fell_on(server, ann, bob, cat):
    position = opening(3)
    position["seats"][1]["cards"].append("S")
    code = server.table_at(position, [ann, bob, cat], clock=DAY)
    take_turn(ann, code)
    bob.play(code, "draw deck", "discard S 0")
    assert recap(ann, code)["hands"][0]["skips"] == [{"entry": 1, "seat": 0}]


def test_another_node_counts_the_same_misses_and_lists_the_same_turn(serve, postgresql):
    db = postgresql.new_database()
    one, other = serve(db=db), serve(db=db)
    ann, bob = one.player("Ann"), one.player("Bob")
    code = one.table_at(opening(2), [ann, bob], clock=DAY)
    bob.on(other).do(code, "nudge")
    assert listed(ann)["nudged_by"] == 1
    run_out(one, code)
    assert recap(ann.on(other), code)["missed"] == 1
    assert listed(bob.on(other))["your_turn"]
