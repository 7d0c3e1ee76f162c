import pytest

from tensteps.table.seats.latecomers import MOST_ASKS, MOST_WAITING
from tests.positions import last_card, opening
from tests.serving import next_frame


def ask(player, code):
    """The ticket of their request."""
    return player.do(code, "ask-to-play")["joining"]["waiting"][-1]["ticket"]


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_a_latecomer_takes_an_ai_seat_at_once_and_their_socket_follows(server, ann, bob):
    code = server.table_at(opening(2), [ann, "easy"])
    with bob.socket(code) as socket:
        assert next_frame(socket)["own_request"] is None
        ticket = ask(bob, code)
        assert next_frame(socket)["own_request"] == "asking"
        assert bob.get("/api/me/tables")["tables"] == []
        assert ann.refusal(code, "let-in", ticket=ticket, seat=0) == (422, "bad-seat")
        ann.do(code, "let-in", ticket=ticket, seat=1)
        table = next_frame(socket)
    assert (table["seat"], table["view"]["cards"], table["seq"]) == (1, ["R2", "B3", "G7"], 0)
    assert table["seats"][1]["took_over"] == {"name": "Pebble", "hand": 1}
    assert (names(table), table["joining"]["waiting"]) == (["Ann", "Bob"], [])
    assert [each["code"] for each in bob.get("/api/me/tables")["tables"]] == [code]
    assert ann.refusal(code, "let-in", ticket=ticket, seat=1) == (409, "not-asked")


@pytest.mark.usefixtures("either_db")
def test_a_new_seat_comes_with_the_next_deal_and_stays_for_a_rematch(server, ann, bob, cat):
    code = server.table_at(last_card(1, 2), [ann, bob])
    ticket = ask(cat, code)
    assert bob.refusal(code, "let-in", ticket=ticket) == (403, "not-host")
    ann.do(code, "let-in", ticket=ticket)
    cat.call("PATCH", "/api/me", name="Kit", face="owl")
    server.restart()
    assert (cat.table(code)["own_request"], cat.table(code)["seat"]) == ("let-in", None)
    ann.play(code, "discard Y1")
    ann.do(code, "ready"), bob.do(code, "ready")

    server.restart()
    table = cat.table(code)
    mine = table["view"]["seats"][2]
    assert (table["seat"], mine["phase"], mine["score"], mine["cards"]) == (2, 2, 5, 10)
    assert (names(table), table["seats"][2]["joined"]) == (["Ann", "Bob", "Kit"], 3)
    assert (table["seats"][2]["nonce"], table["sheet"][0]["seats"][2]) == (None, None)
    assert len({seat["face"] for seat in table["seats"]}) == 3


@pytest.mark.usefixtures("either_db")
def test_a_seat_that_was_taken_over_wins_nothing_and_both_holders_have_a_result(
    server, ann, bob, cat
):
    position = last_card(1, 3, rules={"hands": 2, "head_start": [0, 1]})
    code = server.table_at(position, [ann, bob], hints_for=[1])
    bob.do(code, "leave")
    assert (bob.table(code)["own_request"], bob.refusal(code, "ask-to-play")) == (
        "closed",
        (409, "seated"),
    )
    assert ann.do(code, "let-in", ticket=ask(cat, code), seat=1)["terms"]["hints_for"] == []
    key = ann.do(code, "seat-link", seat=1)["url"].split("#seat=")[1]
    assert bob.refusal(code, "take", key=key) == (409, "seated")

    table = ann.play(code, "discard Y1")
    assert (table["result"][1]["place"], table["result"][1]["no_win"]) == (1, "took-over")
    assert sorted((each["name"], each["games"], each["wins"]) for each in table["standings"]) == [
        (name, 1, 0) for name in ("Ann", "Bob", "Cat")
    ]
    results = [player.get("/api/me/results")["results"] for player in (bob, cat)]
    assert [(each["left_early"], each["no_win"]) for [each] in results] == [
        (True, None),
        (False, "took-over"),
    ]

    table = cat.do(code, "rematch")
    assert (names(table), table["seats"][1]["took_over"]) == (["Ann", "Cat"], None)
    assert "head_start" not in table["terms"]["rules"]


def test_a_takeover_leaves_the_coming_deals_as_they_were(server, ann, bob, cat):
    code = server.waiting_room([ann, bob])
    bob.do(code, "nonce", commitment=bob.table(code)["commitment"], nonce="ab" * 16)
    ann.do(code, "start")
    bob.do(code, "leave")
    assert ann.do(code, "let-in", ticket=ask(cat, code), seat=1)["seats"][1]["nonce"] == "ab" * 16


def test_a_stand_ins_seat_is_not_taken_and_anyone_answers_for_an_absent_host(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    server.skip(121)
    assert bob.do(code, "cover")["joining"]["deciders"] == [0, 1]
    ticket = ask(cat, code)
    assert bob.refusal(code, "let-in", ticket=ticket, seat=0) == (422, "bad-seat")
    assert bob.do(code, "let-in", ticket=ticket)["joining"]["waiting"][0]["let_in"]


@pytest.mark.parametrize("terms", [{"stake": 1}, {"public": True}])
def test_nobody_is_let_in_where_strangers_or_chips_are_involved(server, ann, bob, terms):
    code = server.table_at(opening(2), [ann, "easy"], **terms)
    assert bob.table(code)["joining"] is None
    assert bob.refusal(code, "ask-to-play") == (403, "not-friendly")


def test_no_seat_is_promised_beyond_eight_or_in_the_last_hand(server, ann, bob, cat):
    code = server.game([ann, *["easy"] * 6], rules={"phases": ["run 10"]})
    first, second = ask(bob, code), ask(cat, code)
    assert not ann.do(code, "let-in", ticket=first)["joining"]["new_seat"]
    assert ann.refusal(code, "let-in", ticket=second) == (409, "table-full")
    last = server.table_at(last_card(1, 1, rules={"hands": 2}), [ann, bob])
    assert cat.refusal(last, "ask-to-play") == (409, "last-hand")


def test_one_who_was_let_in_gets_no_seat_in_a_playoff(server, ann, bob, cat):
    position = last_card(3, 3, rules={"tie": "playoff"})
    position["seats"][0]["score"] = 5
    position["seats"][1]["groups"] = [{"kind": "parity", "cards": ["Y2", "Y4"]}]
    code = server.table_at(position, [ann, bob])
    ann.do(code, "let-in", ticket=ask(cat, code))
    ann.play(code, "discard Y1")
    ann.do(code, "ready")
    table = bob.do(code, "ready")
    assert (table["view"]["playoff"], table["last_hand"], len(table["seats"])) == (True, True, 2)


@pytest.mark.parametrize("going", [("POST", "/api/tables/{}/leave"), ("DELETE", "/api/me")])
def test_a_latecomer_who_goes_is_not_dealt_in(server, ann, bob, going):
    code = server.table_at(last_card(1, 1), [ann, "easy"])
    ann.do(code, "let-in", ticket=ask(bob, code))
    assert bob.call(going[0], going[1].format(code)).is_success
    ann.play(code, "discard Y1")
    table = ann.do(code, "ready")
    assert (names(table), table["joining"]["waiting"]) == (["Ann", "Pebble"], [])


def test_asking_is_limited_for_each_watcher_and_for_the_table(server, ann, bob):
    code = server.table_at(opening(2), [ann, "easy"])
    for asked in range(1, MOST_ASKS + 1):
        ann.do(code, "turn-away", ticket=ask(bob, code))
        assert bob.table(code)["own_request"] == ("turned-away" if asked < MOST_ASKS else "closed")
    assert bob.refusal(code, "ask-to-play") == (429, "asked-too-often")
    for _ in range(MOST_WAITING):
        ask(server.player(), code)
    assert server.player().refusal(code, "ask-to-play") == (429, "too-many-asking")


def test_the_clock_that_a_latecomer_starts_gives_the_host_a_whole_turn(server, ann, bob):
    code = server.table_at(opening(2), [ann, "easy"], clock=30)
    ticket = ask(bob, code)
    server.skip(60)
    table = ann.do(code, "let-in", ticket=ticket, seat=1)
    assert table["clock"] == 30 > table["waited"]


def test_a_latecomer_is_not_said_to_have_paused(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob], clock=30)
    bob.do(code, "pause"), bob.do(code, "leave")
    assert ann.do(code, "let-in", ticket=ask(cat, code), seat=1)["paused_by"] == 0


def test_each_watcher_who_may_not_ask_is_told_their_own_reason(server, ann, bob, cat):
    code = server.table_at(last_card(1, 1, 1), [ann, bob, "easy"])
    bob.do(code, "leave")
    for _ in range(MOST_ASKS):
        ann.do(code, "turn-away", ticket=ask(cat, code))
    ann.do(code, "let-in", ticket=ask(server.player(), code))
    ann.play(code, "discard Y1")
    with bob.socket(code) as bobs, cat.socket(code) as cats:
        next_frame(bobs), next_frame(cats)
        ann.do(code, "ready")  # A new seat, so everyone is sent the whole table.
        assert "already had a seat" in next_frame(bobs)["why_closed"]
        assert "3 times" in next_frame(cats)["why_closed"]
