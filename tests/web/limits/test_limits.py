from contextlib import ExitStack

import pytest
from websockets import InvalidStatus

from tensteps.site import site
from tensteps.table.refusals import TooMany
from tensteps.web import limits
from tensteps.web.api import players
from tensteps.web.limits import Limits, Quota, Rate
from tests.positions import opening
from tests.serving import next_frame


@pytest.fixture
def server(serve, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 1000.0)
    monkeypatch.setattr(site, "MOST_TABLES", 2)
    return serve(limited=True)


def test_an_allowance_is_a_burst_and_then_a_steady_rate_for_each_caller(monkeypatch):
    clock = [50.0]
    monkeypatch.setattr(limits, "monotonic", lambda: clock[0])
    allowance, rate = Limits(enforced=True), Rate("things", burst=3, per_second=0.5)

    def allowed(who):
        for count in range(10):
            try:
                allowance.spend(rate, who)
            except TooMany:
                return count
        return None

    assert [allowed("a"), allowed("a"), allowed("b")] == [3, 0, 3]
    clock[0] += 2
    assert allowed("a") == 1
    clock[0] += 1000
    assert allowed("a") == 3


def test_sign_ups_from_one_address_are_limited_whatever_it_claims_to_be(server):
    def sign_up(at):
        headers = {"X-Forwarded-For": f"192.0.2.{at}"}
        return server.http.post("/api/players", json={"name": "Ann"}, headers=headers)

    assert all(sign_up(at).is_success for at in range(limits.SIGN_UPS.burst))
    refused = sign_up(200)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "30")
    assert "new players" in refused.json()["message"]


def test_behind_a_trusted_proxy_each_home_has_its_own_allowance_and_a_secure_cookie(serve):
    server = serve(limited=True, trusted_proxy="127.0.0.1")

    def guess(address):
        return server.http.get("/api/tables/AAAAAA", headers={"X-Forwarded-For": address})

    for at in range(limits.GUESSES.burst + 10):
        last = guess(f"2001:db8:0:1::{at}")
    assert (last.status_code, guess("2001:db8:0:2::1").status_code) == (429, 404)
    answer = server.http.post(
        "/api/players", json={"name": "Ann"}, headers={"X-Forwarded-Proto": "https"}
    )
    assert "Secure" in answer.headers["set-cookie"]


def test_a_guesser_learns_no_more_but_keeps_its_own_seat(server, ann, bob):
    code = ann.post("/api/tables")["code"]
    for _ in range(limits.GUESSES.burst):
        assert bob.refusal("AAAAAA", "join")[0] == 404
    assert bob.refusal("AAAAAA", "join") == bob.refusal(code, "join") == (429, "too-many")
    assert ann.table(code)["seat"] == 0


def test_moves_and_reactions_are_limited_for_each_player(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    with bob.socket(code) as socket:
        for _ in range(limits.MOVES.burst + 1):
            socket.send('{"seq": 9, "move": "deal"}')
        errors = [next_frame(socket, "error")["error"] for _ in range(limits.MOVES.burst + 1)]
    assert (errors[0], errors[-1]) == ("stale", "too-many")
    assert bob.refusal(code, "moves", seq=0, move="deal")[0] == 429
    for _ in range(limits.REACTIONS.burst):
        ann.do(code, "react", text="Ouch")
    assert ann.refusal(code, "react", text="Ouch")[0] == 429
    ann.play(code, "draw deck")


def test_tries_at_a_password_are_limited(server, ann):
    for _ in range(limits.PASSWORDS.burst):
        assert ann.call("POST", "/api/me/login", login="", password="").status_code == 422
    assert ann.call("POST", "/api/sign-in", login="ann", password="guess").status_code == 429


def test_tries_at_one_sign_in_name_are_limited_over_all_addresses(serve, monkeypatch):
    monkeypatch.setattr(players, "SIGN_INS", Rate("tries", burst=2, per_second=0.001))
    server = serve(limited=True, trusted_proxy="127.0.0.1")

    def status(at, login):
        body, headers = {"login": login, "password": "guess"}, {"X-Forwarded-For": f"192.0.2.{at}"}
        return server.http.post("/api/sign-in", json=body, headers=headers).status_code

    assert list(map(status, range(4), ["ann", "ANN", " Ann", "bob"])) == [401, 401, 429, 401]


def test_unfinished_tables_are_limited(server, ann, bob):
    codes = [ann.post("/api/tables")["code"] for _ in range(2)]
    assert ann.call("POST", "/api/tables").json()["error"] == "too-many-tables"
    assert ann.refusal(bob.post("/api/tables")["code"], "join") == (429, "too-many-tables")
    ann.do(codes[0], "leave")
    ann.post("/api/tables")


@pytest.mark.parametrize(("path", "body"), [("daily", {}), ("challenges", {"number": 1})])
def test_asking_again_for_a_set_game_is_a_look_and_no_new_table(
    server, ann, bob, monkeypatch, path, body
):
    monkeypatch.setattr(server.site.daily_deals._pars, "prepare", lambda deal: None)
    monkeypatch.setattr(limits, "TABLES", Rate("tables", 1, 1))
    monkeypatch.setattr(limits, "PROGRESS", Rate("progress", 3, 1))
    assert len({ann.post(f"/api/{path}", **body)["code"] for _ in range(3)}) == 1
    assert "looks at results" in ann.call("POST", f"/api/{path}", **body).text
    assert "new tables" in bob.call("POST", f"/api/{path}", **body).text


@pytest.mark.parametrize("quota", ["SOCKETS_OF_ADDRESS", "SOCKETS_OF_PLAYER"])
def test_sockets_are_limited_and_a_closed_one_makes_room(server, ann, monkeypatch, quota):
    monkeypatch.setattr(limits, quota, Quota("sockets", 1))
    code = ann.post("/api/tables")["code"]
    for _ in range(2):
        with ann.socket(code), pytest.raises(InvalidStatus, match="429"), ann.socket(code):
            pass
        ann.wait_for(code, lambda table: not table["connected"])


def test_watchers_are_limited_and_never_keep_a_player_out(server, ann, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", Quota("watchers", 2))
    code = ann.post("/api/tables")["code"]
    with ExitStack() as sockets:
        for _ in range(2):
            sockets.enter_context(server.watcher.socket(code))
        with pytest.raises(InvalidStatus, match="429"):
            sockets.enter_context(server.watcher.socket(code))
        assert next_frame(sockets.enter_context(ann.socket(code)))["seat"] == 0
