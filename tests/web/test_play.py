"""From nobody to a dealt game in two requests."""

import pytest

from tensteps.game.shuffle import commitment_to
from tensteps.web import limits
from tensteps.web.api import players
from tensteps.web.limits import Rate
from tests.serving import Player

NONCE = "ab" * 16
ALONE = {"seats": ["human", "easy"], "rules": {"phases": ["set 2"]}}


def play(server, **body):
    answer = server.http.post("/api/play", json={"name": "Zoë", "terms": ALONE} | body)
    server.http.cookies.clear()
    return answer


def test_a_stranger_becomes_a_player_and_is_dealt_in_with_their_nonce(server):
    answer = play(server)
    made, table = answer.json(), answer.json()["table"]
    assert answer.cookies["tensteps"] == made["token"]
    assert (made["player"]["name"], table["status"], table["seat"]) == ("Zoë", "waiting", 0)

    given = {"commitment": table["commitment"], "nonce": NONCE}
    dealt = Player(server, made["token"]).do(table["code"], "start", with_nonce=given)
    assert len(dealt["view"]["cards"]) == 10
    assert (dealt["commitment"], dealt["seats"][0]["nonce"]) == (table["commitment"], NONCE)
    assert dealt["rev"] == table["rev"] + 1


def test_a_player_is_neither_replaced_nor_renamed(ann):
    answer = ann.call("POST", "/api/play", name="Zoë", terms=ALONE)
    assert "set-cookie" not in answer.headers and answer.json()["token"] is None
    assert answer.json()["player"] == {"id": ann.id, "name": "Ann"}


def test_a_stranger_still_cannot_make_a_table_by_the_other_route(server):
    assert server.watcher.call("POST", "/api/tables", name="Zoë").status_code == 401


@pytest.mark.parametrize("terms", [{"seats": ["easy", "easy"]}, {"rules": {"phases": []}}])
def test_refused_terms_make_no_player(server, monkeypatch, terms):
    monkeypatch.delattr(type(server.site.accounts), "create")
    assert play(server, terms=terms).status_code == 422


def test_a_new_player_comes_out_of_the_allowance_for_sign_ups(serve, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 1000.0)
    for module in (limits, players):
        monkeypatch.setattr(module, "SIGN_UPS", Rate("sign-ups", burst=2, per_second=1))
    server = serve(limited=True)
    ann = Player(server, server.watcher.post("/api/players", name="Ann")["token"])
    server.http.cookies.clear()
    assert [play(server).status_code for _ in range(2)] == [200, 429]
    assert ann.call("POST", "/api/play", name="Ann").status_code == 200


def test_a_refused_start_keeps_no_nonce(ann):
    table = ann.post("/api/tables")
    code, given = table["code"], {"commitment": table["commitment"], "nonce": NONCE}
    stale = given | {"commitment": commitment_to(bytes(32))}
    assert ann.refusal(code, "start", with_nonce=given) == (409, "seats-free")
    assert ann.refusal(code, "start", fill="easy", with_nonce=stale) == (409, "stale")
    assert ann.table(code)["rev"] == table["rev"]


def test_a_seats_first_nonce_stands_at_the_start(ann):
    table = ann.post("/api/tables", **ALONE)
    code, given = table["code"], {"commitment": table["commitment"], "nonce": NONCE}
    ann.do(code, "nonce", **given)
    dealt = ann.do(code, "start", with_nonce=given | {"nonce": "cd" * 16})
    assert dealt["seats"][0]["nonce"] == NONCE


def test_no_rival_has_the_name_of_the_host(server):
    table = server.player("Comet").post("/api/tables", seats=["normal", "human"])
    assert [seat["name"] for seat in table["seats"]] == ["Maple", "Comet"]
