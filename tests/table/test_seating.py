from hashlib import sha256

import pytest

from tensteps.game.dealing import new_game
from tensteps.game.rules import read_rules
from tensteps.game.shuffle import seed_from
from tensteps.game.view import view_of
from tensteps.table.play.timers import DAY
from tests.positions import SHORT, play_out
from tests.serving import audited


def test_the_host_and_guests_take_the_lowest_human_seats(server, ann, bob, cat):
    table = ann.post("/api/tables", seats=["easy", "human", "expert", "human"])
    code = table["code"]
    assert (table["seat"], table["host"], table["status"], table["view"]) == (1, 1, "waiting", None)
    assert ann.refusal(code, "start") == (409, "seats-free")
    assert bob.do(code.lower(), "join")["seat"] == 3
    assert bob.do(code, "join")["rev"] == 2
    assert cat.refusal(code, "join") == (409, "table-full")
    assert bob.refusal(code, "start") == (403, "not-host")
    assert cat.refusal(code, "start") == (403, "not-seated")
    assert ann.do(code, "start")["status"] == "playing"
    assert ann.refusal(code, "start") == cat.refusal(code, "join") == (409, "started")


def test_ai_players_fill_the_free_seats_on_request(ann):
    code = ann.post("/api/tables", seats=["human"] * 3)["code"]
    seats = ann.do(code, "start", fill="easy")["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "easy", "easy"]


def test_guests_agree_again_to_new_rules_a_new_stake_or_more_to_lose(server, ann, bob, cat):
    code = server.waiting_room([ann, bob])
    assert ann.do(code, "terms", clock=30, hints=True)["seats"][1]["ready"]
    changes = [{"stake": 5}, {"rules": {"preset": "family"}}, {"seats": ["human", "human", "easy"]}]
    for change in changes:
        version = ann.do(code, "terms", **change)["terms"]["version"]
        assert ann.refusal(code, "start") == (409, "not-agreed")
        assert bob.refusal(code, "agree", version=version - 1) == (409, "terms-changed")
        assert cat.refusal(code, "join", version=version - 1) == (409, "terms-changed")
        bob.do(code, "agree", version=version)
    assert bob.refusal(code, "terms", stake=0) == (403, "not-host")
    assert ann.refusal(code, "terms", seats=["human", "easy"]) == (422, "bad-seats")
    ann.do(code, "start")
    assert ann.refusal(code, "terms", stake=0) == (409, "started")


def test_a_removed_guest_cannot_come_back(server, ann, bob, cat):
    code = server.waiting_room([ann, bob])
    assert ann.do(code, "remove", seat=1)["seats"][1]["name"] is None
    assert bob.refusal(code, "join") == (403, "removed")
    assert (bob.table(code)["unseated"], cat.table(code)["unseated"]) == ("removed", None)
    assert ann.refusal(code, "remove", seat=0) == (422, "bad-seat")
    assert cat.do(code, "join")["seat"] == 1


def test_the_role_of_host_passes_on(server, ann, bob, cat):
    code = server.waiting_room([ann, bob, cat])
    assert ann.do(code, "leave")["host"] == 1
    assert cat.refusal(code, "cover") == (409, "not-idle")
    server.skip(121)
    assert cat.do(code, "cover")["host"] == 2


@pytest.mark.usefixtures("either_db")
def test_a_waiting_room_expires(server, ann, bob):
    code = server.waiting_room([ann, bob])
    server.skip(DAY + 1)
    assert (ann.table(code)["status"], ann.table(code)["seat"]) == ("over", None)
    assert ann.get("/api/me/tables")["tables"] == []


@pytest.mark.usefixtures("either_db")
def test_joining_needs_chips_only_against_those_who_are_there(server, ann, bob, cat):
    for _ in range(9):  # Bob is left with 100 that are free.
        server.game([bob, ann], stake=100)
    host = server.player()
    code = host.post("/api/tables", stake=25, seats=["human"] * 6)["code"]
    bob.do(code, "join")
    assert len(host.do(code, "start", drop_free=True)["seats"]) == 2
    assert bob.balance() == (1000, 925)
    dear = cat.post("/api/tables", stake=40, seats=["human", "easy", "human"])["code"]
    assert bob.refusal(dear, "join") == (409, "not-enough-chips")


@pytest.mark.usefixtures("either_db")
def test_a_refused_start_changes_nothing(server, ann, bob, cat):
    code = cat.post("/api/tables", stake=100, seats=["human"] * 4)["code"]
    assert cat.refusal(code, "start", drop_free=True) == (409, "seats-free")
    bob.do(code, "join")
    for _ in range(10):
        server.game([bob, ann], stake=100)
    before = cat.table(code)
    answer = cat.call("POST", f"/api/tables/{code}/start", drop_free=True)
    assert answer.json()["message"].startswith("Bob needs 100 free chips")
    assert (cat.table(code)["rev"], cat.table(code)["seats"]) == (before["rev"], before["seats"])


@pytest.mark.usefixtures("either_db")
def test_the_host_is_still_the_host_when_free_seats_are_dropped(server, ann, bob, cat):
    code = server.waiting_room([ann, bob, cat], stake=5)
    ann.do(code, "leave")
    table = bob.do(code, "start", drop_free=True)
    assert (table["seat"], table["host"], cat.table(code)["seat"]) == (0, 0, 1)
    assert (bob.balance(), audited(server)) == ((1000, 5), [])


@pytest.mark.parametrize(
    ("before", "after", "names"),
    [
        ("human human easy easy", "human easy easy", "Pebble Clover"),
        ("human easy normal expert", "human easy expert", "Pebble Tinsel"),
        ("human easy normal", "human expert normal", "Tinsel Comet"),
        ("human easy easy", "human human easy", "Clover"),
        ("human human easy", "human easy easy", "Clover Pebble"),
        ("human easy", "human expert easy", "Tinsel Pebble"),
    ],
)
def test_ai_players_keep_their_names_as_seats_come_and_go(ann, before, after, names):
    code = ann.post("/api/tables", seats=before.split())["code"]
    seats = ann.do(code, "terms", seats=after.split())["seats"]
    assert [seat["name"] for seat in seats if seat["kind"] != "human"] == names.split()


def test_a_new_ai_player_is_not_named_like_a_person_at_the_table(server):
    comet = server.player("Comet")
    code = comet.post("/api/tables")["code"]
    assert comet.do(code, "start", fill="normal")["seats"][1]["name"] == "Maple"


@pytest.mark.usefixtures("either_db")
def test_the_deal_follows_from_the_committed_secret_and_the_nonces(server, ann, bob, cat):
    rules = {"phases": SHORT["phases"][:1]}
    code = server.waiting_room([ann, bob, cat], rules=rules)
    commitment = ann.table(code)["commitment"]
    assert ann.refusal(code, "nonce", commitment="00", nonce="aa" * 16) == (409, "stale")
    cat.do(code, "nonce", commitment=commitment, nonce="cc" * 16)
    ann.do(code, "nonce", commitment=commitment, nonce="aa" * 16)
    ann.do(code, "nonce", commitment=commitment, nonce="ab" * 16)  # Too late: the first stands.
    dealt = ann.do(code, "start")
    assert dealt["secret"] is None
    assert bob.refusal(code, "nonce", commitment=commitment, nonce="bb" * 16) == (409, "started")
    secret = bytes.fromhex(play_out(code, ann, bob, cat)["secret"])
    assert sha256(secret).hexdigest() == commitment
    seed = seed_from(secret, [b"\xaa" * 16, b"\xcc" * 16])
    assert view_of(new_game(read_rules(rules), 3, seed), 0) == dealt["view"]
