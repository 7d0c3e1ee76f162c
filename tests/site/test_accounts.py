import pytest
from sqlalchemy import select
from websockets import ConnectionClosed

from tensteps.store import tables
from tensteps.store.schema import metadata
from tests.positions import last_card, opening
from tests.serving import Player, audited, next_frame

PASSWORD = "crème brûlée"


def signing_in(server, login, password=PASSWORD):
    return server.watcher.call("POST", "/api/sign-in", login=login, password=password)


def everything_stored(server):
    with server.site.database.reading() as connection:
        return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])


def test_a_sign_in_name_carries_the_account_to_another_device(server, ann, bob):
    assert ann.post("/api/me/login", login="Änn", password=PASSWORD)["login"] == "änn"
    taken = bob.call("POST", "/api/me/login", login=" ÄNN ", password=PASSWORD)
    assert (taken.status_code, taken.json()["error"]) == (409, "login-taken")
    wrong, nobody = signing_in(server, "änn", "something else"), signing_in(server, "no\0body")
    assert (wrong.status_code, wrong.json()) == (401, nobody.json())
    phone = Player(server, **signing_in(server, "A\u0308NN", "cre\u0300me brûlée").json())
    assert phone.get("/api/me") == ann.get("/api/me")
    stored = everything_stored(server)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, ann.token, phone.token))


@pytest.mark.slow
def test_a_new_password_needs_the_old_one_and_signs_other_devices_out(server, ann):
    ann.post("/api/me/login", login="ann", password=PASSWORD)
    phone = Player(server, **signing_in(server, "ann").json())
    change = {"login": "ann", "password": "something else"}
    assert phone.call("POST", "/api/me/login", **change).status_code == 403
    phone.post("/api/me/login", **change, old_password=PASSWORD)
    assert [each.call("GET", "/api/me").status_code for each in (ann, phone)] == [401, 200]


def test_signing_out_ends_the_token_and_its_sockets(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    with ann.socket(code) as socket:
        next_frame(socket)
        ann.post("/api/sign-out")
        with pytest.raises(ConnectionClosed):
            next_frame(socket)
    assert ann.call("GET", "/api/me").status_code == 401


def test_names_in_any_script_reach_the_table_unchanged(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    for name in ["李小龍", "مريم", "👩‍👩‍👧", "<b>'); DROP--", "x" * 32]:
        assert ann.call("PATCH", "/api/me", name=name).json()["name"] == name
        assert bob.table(code)["seats"][0]["name"] == name


def test_deleting_an_account_leaves_its_tables_at_the_usual_cost(server, ann, bob):
    code = server.table_at(opening(2, hand=2), [ann, bob], stake=10)
    ann.post("/api/me/login", login="ann", password=PASSWORD)
    assert ann.call("DELETE", "/api/me").is_success
    assert ann.call("GET", "/api/me").status_code == signing_in(server, "ann").status_code == 401
    assert bob.table(code)["seats"][0]["left"]
    assert (bob.balance(), audited(server)) == ((1010, 0), [])
    bob.do(code, "leave")
    assert server.run(tables.results_of(server.site.database, ann.id, None, 1)) == []


def test_a_rematch_does_not_bring_a_deleted_player_back(server, ann, bob):
    code = server.table_at(last_card(3, 1), [ann, bob])
    ann.play(code, "discard Y1")
    ann.call("DELETE", "/api/me")
    table = bob.do(code, "rematch")
    assert (table["seats"][0]["name"], table["host"]) == (None, 1)


def test_a_page_cannot_replace_its_browsers_player_but_a_program_can(server, ann):
    def player_after_signing_up(**headers):
        server.http.cookies.clear()
        headers["cookie"] = f"tensteps={ann.token}"
        made = server.http.post("/api/players", json={"name": "Guest"}, headers=headers)
        assert made.json()["id"] != ann.id
        cookie = {"cookie": f"tensteps={made.cookies.get('tensteps', ann.token)}"}
        return server.http.get("/api/visitor", headers=cookie).json()["player"]["name"]

    assert player_after_signing_up(origin=server.url) == "Ann"
    assert player_after_signing_up() == "Guest"
    assert server.watcher.get("/api/visitor") == {"player": None}
