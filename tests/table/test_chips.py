import pytest

from tensteps.table.play.timers import DAY
from tests.positions import SHORT, last_card, opening
from tests.serving import audited

pytestmark = pytest.mark.usefixtures("either_db")


@pytest.fixture
def four(server, ann, bob, cat):
    yield [ann, bob, cat, server.player("Dev")]
    assert audited(server) == []


def gains(players):
    return [player.balance()[0] - 1000 for player in players]


def test_every_seat_pays_a_stake_to_each_seat_above_it(server, four):
    position = last_card(3, 3, 2, 1)
    code = server.table_at(position, four, stake=10)
    assert [player.balance() for player in four] == [(1000, 30)] * 4
    result = four[0].play(code, "discard Y1")["result"]
    assert gains(four) == [finish["chips"] for finish in result] == [30, 10, -10, -30]
    assert [player.balance()[1] for player in four] == [0] * 4
    lines = four[3].get("/api/me/ledger")["lines"]
    assert [(each["amount"], each["reason"]) for each in lines] == [(-30, "place"), (1000, "grant")]
    [past] = four[3].get("/api/me/results")["results"]
    assert (past["code"], past["place"], past["chips"]) == (code, 4, -30)


def test_equal_places_pay_each_other_nothing(server, four):
    four[0].play(server.table_at(last_card(3, 2, 2, 1), four, stake=10), "discard Y1")
    assert gains(four) == [30, 0, 0, -30]


def test_the_winner_is_paid_while_the_others_play_on_and_they_may_then_leave_free(server, four):
    code = server.table_at(last_card(3, 1, 1, 1, rules={"places": 3}), four, stake=10)
    assert four[0].play(code, "discard Y1")["status"] == "playing"
    assert [player.balance() for player in four] == [(1030, 0)] + [(990, 20)] * 3
    four[1].do(code, "leave", cost=0)
    assert [player.balance() for player in four] == [(1030, 0), (990, 0), (990, 10), (990, 10)]


def test_leaving_is_free_until_the_second_deal(server, four):
    code = server.table_at(last_card(1, 1, 1, 1, hand=1), four, stake=10)
    assert four[0].play(code, "discard Y1")["leave_cost"] == 0
    assert four[1].do(code, "leave", cost=0)["seats"][1]["left"]
    assert [player.balance() for player in four] == [(1000, 20), (1000, 0), (1000, 20), (1000, 20)]


def test_a_later_leaver_pays_as_last_place_and_never_twice(server, four):
    code = server.table_at(last_card(3, 3, 2, 1), four, stake=10)
    leaver = four[1]
    assert leaver.table(code)["leave_cost"] == 30
    assert leaver.refusal(code, "leave", cost=29) == (409, "costs-more")
    leaver.do(code, "leave", cost=30)
    assert leaver.refusal(code, "leave") == (403, "not-seated")
    assert gains(four) == [10, -30, 10, 10]
    four[0].play(code, "discard Y1")
    assert gains(four) == [30, -30, 10, -10]


def test_the_house_backs_the_ai_seats(server, ann):
    ann.play(server.table_at(last_card(3, 1, 1), [ann, "easy", "normal"], stake=7), "discard Y1")
    assert ann.balance() == (1014, 0)
    assert audited(server) == []


def test_one_balance_backs_all_tables(server, ann, bob):
    rivals = ["easy"] * 4
    waiting = server.waiting_room([bob, ann, *rivals], stake=100)
    for _ in range(2):
        server.table_at(opening(6), [ann, "easy", *rivals], stake=100)
    assert ann.balance() == (1000, 1000)
    assert bob.refusal(waiting, "start") == (409, "not-enough-chips")
    assert (bob.balance(), bob.table(waiting)["status"]) == ((1000, 0), "waiting")
    assert ann.refusal(bob.post("/api/tables", stake=1)["code"], "join")[1] == "not-enough-chips"
    bob.do(waiting, "terms", stake=0)


def test_a_stake_needs_three_phases(ann):
    answer = ann.call("POST", "/api/tables", stake=1, rules={"phases": SHORT["phases"][:2]})
    assert (answer.status_code, answer.json()["error"]) == (422, "bad-stake")


def test_a_player_under_100_tops_up_to_100_once_a_day(server, ann):
    def lose(stake):
        ann.do(server.table_at(opening(6, hand=2), [ann, *["easy"] * 5], stake=stake), "leave")

    def top_up():
        return ann.call("POST", "/api/me/top-up").status_code

    lose(100), lose(80)
    assert (ann.balance(), top_up()) == ((100, 0), 409)
    lose(12)
    assert (ann.get("/api/me")["top_up_at"], top_up(), ann.balance()) == (0, 200, (100, 0))
    lose(1)
    assert ann.get("/api/me")["top_up_at"] > server.now() and top_up() == 409
    server.skip(DAY + 1)
    assert (top_up(), ann.balance(), audited(server)) == (200, (100, 0), [])


def test_a_winner_who_goes_before_the_others_finish_keeps_the_win(server, ann, bob):
    position = last_card(3, 1, 1, rules={"places": 3})
    code = server.table_at(position, [ann, bob, "normal"], stake=10)
    ann.play(code, "discard Y1")
    ann.do(code, "leave")
    best = bob.do(code, "leave")["standings"][0]
    assert best == {"name": "Ann", "games": 1, "wins": 1, "chips": 20}
    early = [player.get("/api/me/results")["results"][0]["left_early"] for player in (ann, bob)]
    assert early == [False, True]
