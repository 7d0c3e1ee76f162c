import pytest

from tests.positions import opening


def handicaps(table):
    return table["terms"]["rules"].get("head_start", []), table["terms"]["hints_for"]


def room(host, guest, seats):
    """The guest has a head start of 2, and hints."""
    code = host.post("/api/tables", seats=seats)["code"]
    seat = guest.do(code, "join")["seat"]
    host.do(code, "terms", rules={"head_start": [0] * seat + [2]}, hints_for=[seat])
    guest.do(code, "agree")
    return code


def test_hints_for_one_seat_are_for_that_seat_alone(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], hints_for=[1])
    table = server.watcher.table(code)
    assert (table["hints"], [seat["hints"] for seat in table["seats"]]) == (False, [False, True])
    assert ann.refusal(code, "hint") == (403, "no-hints")
    assert "nearest" not in ann.play(code, "draw deck", "discard R1")["offers"]
    assert "nearest" in bob.table(code)["offers"]
    assert bob.do(code, "hint", simple=True)["move"].startswith("draw")


@pytest.mark.parametrize("terms", [{"hints_for": [0]}, {"rules": {"head_start": [1]}}])
def test_guests_must_agree_to_a_handicap(server, ann, bob, terms):
    code = server.waiting_room([ann, bob])
    ann.do(code, "terms", **terms)
    assert ann.refusal(code, "start") == (409, "not-agreed")


@pytest.mark.parametrize("resent", [{}, {"rules": {"head_start": [0, 0, 2]}, "hints_for": [2]}])
def test_handicaps_follow_a_player_who_is_moved(ann, bob, resent):
    code = room(ann, bob, ["human", "easy", "human"])
    assert handicaps(ann.do(code, "terms", seats=["human", "human"], **resent)) == ([0, 2], [1])
    assert [seat["phase"] for seat in ann.do(code, "start")["view"]["seats"]] == [1, 3]


def test_handicaps_follow_a_player_when_free_seats_are_dropped(server, ann, bob, cat):
    code = server.waiting_room([ann, cat, bob], rules={"head_start": [0, 1, 2]}, hints_for=[1, 2])
    assert handicaps(cat.do(code, "leave")) == ([0, 0, 2], [2])
    assert handicaps(ann.do(code, "start", drop_free=True)) == ([0, 2], [1])


def test_a_head_start_follows_an_ai_player_and_goes_with_it(ann):
    seats = ["human", "expert", "easy"]
    code = ann.post("/api/tables", seats=seats, rules={"head_start": [0, 1, 4]})["code"]
    assert handicaps(ann.do(code, "terms", seats=["human", "easy"])) == ([0, 4], [])


def test_whoever_takes_a_freed_seat_has_no_handicap(ann, bob, cat):
    code = room(ann, bob, ["human", "human"])
    ann.do(code, "remove", seat=1)
    assert handicaps(cat.do(code, "join")) == ([], [])


@pytest.mark.parametrize(
    ("terms", "error"),
    [({"rules": {"head_start": [0, 0, 1]}}, "bad-rules"), ({"hints_for": [2]}, "bad-seat")],
)
def test_a_handicap_needs_a_seat(ann, terms, error):
    assert ann.call("POST", "/api/tables", **terms).json()["error"] == error
    assert ann.refusal(ann.post("/api/tables")["code"], "terms", **terms) == (422, error)
