"""The seal on a daily deal, tried at every address that there is, so a new one is tried too."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tensteps.game.shuffle import seed_from
from tensteps.store.log import commit
from tensteps.table.seal import opens_at
from tensteps.web.api.routes import ROUTES, SOCKETS
from tensteps.web.pages.page_list import PAGES
from tensteps.web.pages.screens import SCREENS
from tests.positions import play_out
from tests.serving import next_frame, refusal
from tests.set_games import SECRET, daily_game, open_set_game

SEALED = (403, "sealed")
AT_A_TABLE = [route for route in ROUTES if route.path.startswith("/api/tables/{code}")]
OF_THE_CARDS = ["record?game=1", "games/1/hands/1", "games/1/luck"]
ONE_HAND = {"phases": ["parity 2 + parity 2"]}


def address(path, code):
    return re.sub(r"\{\w+\}", "1", path.replace("{code}", code))


def tells_the_cards(answer):
    return SECRET.hex() in answer.text or seed_from(SECRET).hex() in answer.text


@pytest.fixture
def code(server, ann):
    return open_set_game(server, ann, daily_game(server, rules=ONE_HAND))


def end(how, code, ann):
    if how == "finished":
        play_out(code, ann)
    elif how == "left":
        ann.do(code, "leave")


def skip_to_opening(server, ann, code, less=0):
    server.skip(ann.table(code)["daily"]["opens_at"] - server.now() - less)


def test_a_date_is_over_everywhere_at_noon_in_utc_on_the_next():
    assert opens_at("1970-01-01") == 36 * 3600


@pytest.mark.parametrize("how", ["playing", "finished", "left"])
def test_nobody_else_gets_anything_of_a_sealed_table(server, ann, bob, code, how):
    end(how, code, ann)
    for route in AT_A_TABLE:
        assert refusal(bob.call(route.method, address(route.path, code))) == SEALED, route.path
    for page in PAGES:
        assert bob.call("GET", f"{page.path}?table={code}").status_code == 403
    assert refusal(server.watcher.call("GET", f"/api/tables/{code}")) == SEALED
    assert refusal(ann.call("GET", f"/api/tables/{code}?as=watcher")) == SEALED  # A television.
    for route in SOCKETS:
        with pytest.raises(InvalidStatus):
            bob.socket_at(address(route.path, code))


def test_no_page_or_list_tells_a_stranger_of_a_sealed_table(server, ann, bob, code):
    play_out(code, ann)
    reads = [route.path for route in ROUTES if route.method == "GET"]
    for path in reads + [screen.path for screen in SCREENS]:
        answer = bob.call("GET", address(path, code))
        assert not tells_the_cards(answer) and code not in answer.text, path
        assert "Ann" not in answer.text, path


@pytest.mark.parametrize("how", ["finished", "left"])
def test_its_player_sees_the_result_but_not_the_cards(server, ann, code, how):
    with ann.socket(code) as socket:
        next_frame(socket)
        end(how, code, ann)
        while (frame := next_frame(socket)).get("status") != "over":
            pass
    assert frame.get("secret") is None
    summary = ann.get(f"/api/tables/{code}/games/1")
    assert (summary["seat"], summary["seats"][0]["left_early"]) == (0, how == "left")
    for path in ["record", *OF_THE_CARDS]:
        assert refusal(ann.call("GET", f"/api/tables/{code}/{path}")) == SEALED
    for route in ROUTES:
        if route.method == "GET" or route in AT_A_TABLE:
            assert not tells_the_cards(ann.call(route.method, address(route.path, code))), route


def test_halting_does_not_break_the_seal(server, ann, bob, code):
    ann.do(code, "leave")
    server.run(commit.halt(server.site.database, code, server.now()))
    server.restart()
    assert refusal(bob.call("GET", f"/api/tables/{code}/games/1")) == SEALED
    assert not tells_the_cards(ann.call("GET", f"/api/tables/{code}/games/1"))
    for path in OF_THE_CARDS:
        assert refusal(ann.call("GET", f"/api/tables/{code}/{path}")) == SEALED


def test_everything_opens_once_the_day_is_over_everywhere(server, ann, bob, code):
    play_out(code, ann)
    skip_to_opening(server, ann, code, less=60)
    assert refusal(bob.call("GET", f"/api/tables/{code}")) == SEALED
    server.skip(60)
    assert bob.table(code)["secret"] == SECRET.hex()
    assert bob.get(f"/api/tables/{code}/games/1")["secret"] == SECRET.hex()
    assert bob.get(f"/api/tables/{code}/games/1/hands/1")["whole"]
    with bob.socket(code) as socket:
        assert next_frame(socket)["secret"] == SECRET.hex()


def test_practice_is_not_sealed(server, ann, bob):
    code = open_set_game(server, ann, daily_game(server, practice=True))
    assert bob.table(code)["daily"]["practice"]
