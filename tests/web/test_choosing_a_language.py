"""Answers follow the player's choice, else `Accept-Language`, else English."""

import json

import httpx
import pytest
from sqlalchemy import select, update
from websockets import InvalidStatus

from tensteps.game.messages.message import Message
from tensteps.site.players import languages
from tensteps.store import players as stored
from tensteps.store.database import Unavailable
from tensteps.store.schema import players
from tensteps.text.catalogue import LANGUAGES
from tensteps.web import limits, request_rate
from tests.notices.games import game
from tests.serving import Player, edit, failing, next_frame, refusal
from tests.slow_games.turns import take_turn


def said(tag, id, **params):
    return LANGUAGES[tag].say(Message(id, **params))


def choose(player, language):
    return player.call("PATCH", "/api/me", language=language).raise_for_status().json()


def language_of(answer):
    return answer.headers["content-language"]


@pytest.fixture
def french_browser(server):
    headers = {"Accept-Language": "fr-CA, en;q=0.5"}
    with httpx.Client(base_url=server.url, headers=headers, trust_env=False) as browser:
        yield browser


@pytest.mark.usefixtures("either_db")
def test_a_choice_is_kept_with_the_player_until_it_is_taken_back(server, ann):
    ann.headers["Accept-Language"] = "fr"
    assert ann.get("/api/me")["language"] is None
    assert choose(ann, "de-AT")["language"] == "de"
    assert ann.call("PATCH", "/api/me", name="Anna").json()["language"] == "de"
    server.restart()
    assert ann.call("GET", "/api/nothing").json()["message"] == said("de", "refused-not-found")
    assert choose(ann, None)["language"] is None
    assert ann.call("GET", "/api/nothing").json()["message"] == said("fr", "refused-not-found")


def test_another_node_follows_a_choice_at_once(serve, postgresql):
    db = postgresql.new_database()
    here = serve(db=db).player()
    there = here.on(serve(db=db))
    for choice in ("de", "es", None):
        choose(here, choice)
        assert language_of(there.call("GET", "/api/lobby")) == (choice or "en")


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/"),
        ("GET", "/t/AAAAAA"),
        ("GET", "/rules"),
        ("GET", "/check"),
        ("GET", "/nothing"),
        ("GET", "/rules?preset=nothing"),
        ("GET", "/api/lesson"),
        ("GET", "/api/tables/AAAAAA?as=watcher"),
        ("PUT", "/api/me"),
    ],
)
def test_every_kind_of_answer_follows_the_choice_and_tells_caches_so(server, ann, method, path):
    choose(ann, "de")
    server.restart()
    ann.headers["Accept-Language"] = "fr"
    answer = ann.call(method, path)
    assert language_of(answer) == "de"
    assert {"Accept-Language", "Cookie", "Authorization"} <= set(answer.headers["vary"].split(", "))
    assert answer.headers["cache-control"] in ("no-cache", "no-store")
    if "html" in answer.headers["content-type"]:
        assert '<html lang="de"' in answer.text


def test_a_refusal_before_any_route_follows_the_choice_without_the_database(serve, monkeypatch):
    ann = serve(limited=True).player()
    choose(ann, "de")
    failing(monkeypatch, stored, "with_token", 99, Unavailable)
    for path in ("/api/me", "/nothing"):
        assert language_of(ann.call("GET", path)) == "de"
    monkeypatch.delattr(stored, "with_token")
    monkeypatch.setattr(request_rate, "CALLS", limits.Rate("none", 0, 1e-6))
    answer = ann.call("GET", "/api/me")
    assert (answer.status_code, language_of(answer)) == (429, "de")


def test_a_node_remembers_only_so_many_choices(monkeypatch):
    monkeypatch.setattr(languages, "MOST_KEPT", 2)
    chosen = languages.ChosenLanguages()
    for digest in "abac":
        chosen.note(digest, "de")
    assert [digest for digest in "abc" if chosen.of(digest)] == ["a", "c"]


def test_a_head_that_is_too_large_is_refused_in_the_browsers_language(french_browser):
    answer = french_browser.get("/" + "x" * (limits.LONGEST_PATH + 1))
    assert answer.json()["message"] == said("fr", "refused-path-too-long", most=limits.LONGEST_PATH)


@pytest.mark.parametrize("path", ["/api/me", "/api/visitor"])
@pytest.mark.parametrize("tag", ["tlh", "", "../de", "x" * 5000], ids=len)
def test_an_unknown_language_is_refused_with_the_list_and_changes_nothing(ann, path, tag):
    answer = ann.call("PATCH", path, language=tag, name="Eve")
    assert refusal(answer) == (422, "bad-language")
    assert "de, en, es" in answer.json()["message"] and len(answer.text) < 200
    assert ann.get("/api/me")["name"] == "Ann"


def test_the_list_names_each_language_in_itself(french_browser):
    listed = french_browser.get("/api/languages").json()
    names = {each["tag"]: each["name"] for each in listed["languages"]}
    assert names.keys() == LANGUAGES.keys() and (names["de"], names["es"]) == ("Deutsch", "Español")
    assert (listed["chosen"], listed["browser"]) == (None, "fr")


@pytest.mark.parametrize("signing_up", ["/api/players", "/api/play"])
def test_a_visitor_chooses_without_signing_up_and_their_player_takes_it_over(
    server, french_browser, signing_up
):
    chosen = french_browser.patch("/api/visitor", json={"language": "es"})
    assert chosen.json() == {"player": None, "language": "es"}
    assert language_of(french_browser.get("/")) == "es"
    token = french_browser.post(signing_up, json={"name": "Ana"}).json()["token"]
    other_device = Player(server, token)
    assert other_device.get("/api/me")["language"] == "es"
    choose(other_device, None)
    assert language_of(french_browser.get("/")) == "fr"


def test_a_visitor_can_follow_the_browser_again(french_browser):
    french_browser.patch("/api/visitor", json={"language": "es"})
    assert french_browser.patch("/api/visitor", json={"language": None}).json()["language"] == "fr"
    assert not french_browser.cookies


def test_an_open_page_is_answered_in_its_own_language_and_told_of_the_choice(ann):
    choose(ann, "de")
    ann.headers["Tensteps-Language"] = "es"
    assert ann.call("GET", "/api/nothing").json()["message"] == said("es", "refused-not-found")
    assert ann.get("/api/visitor")["language"] == "de"


def test_a_socket_opens_in_the_choice_and_changes_language_unseen(server, ann, bob):
    code = game(server, ann, bob)
    guides = {}
    for tag in ("es", "de"):
        choose(ann, tag)
        guides[tag] = ann.table(code)["guide"]
    assert guides["es"] != guides["de"]
    with pytest.raises(InvalidStatus) as denied, ann.socket("AAAAAA"):
        pass
    assert denied.value.response.headers["content-language"] == "de"
    with ann.socket(code) as anns, bob.socket(code) as bobs:
        assert next_frame(anns)["guide"] == guides["de"]
        next_frame(bobs)
        anns.send(json.dumps({"type": "ping", "language": "es"}))
        assert next_frame(anns)["guide"] == guides["es"]
        anns.send("{}")
        assert next_frame(anns, "error")["message"] == said("es", "refused-bad-frame")
        bobs.send(json.dumps({"type": "ping", "language": "unknown"}))
        assert json.loads(bobs.recv(10)) == {"type": "pong"}


@pytest.mark.usefixtures("either_db")
def test_notices_follow_a_later_choice_and_then_the_browser_again(server, push, ann, bob):
    choose(bob, "es")
    bob.headers["Accept-Language"] = "fr"
    code, phone = game(server, ann, bob), push.subscribe(bob)
    for choice in ("de", None):
        choose(bob, choice)
        take_turn(ann, code)
        titles = [notice["title"] for notice in phone.notices()]
        take_turn(bob, code)
    assert titles == [said(tag, "notice-turn") for tag in ("de", "fr")]


def test_a_player_with_no_name_is_called_so_in_the_readers_language(server, push, bob):
    choose(bob, "de")
    guest = server.player("Guest")
    code, phone = game(server, guest, bob), push.subscribe(bob)
    take_turn(guest, code)
    others = said("de", "default-name")
    assert phone.notices()[0]["body"] == said("de", "notice-turn-table", hand=1, others=others)


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("players", b"{", Message("json-cut-short")),
        ("players", b'{"name":}', Message("json-malformed", byte=8)),
        ("players", b'{"name":"\xff"}', Message("field-not-unicode")),
        ("players", b"{}", Message("field-missing", name="name")),
        ("players", b'{"name":5}', Message("field-wrong-type", type="str", given="int")),
        ("players", b'{"name":1e999}', Message("field-number-too-large")),
        ("tables", b'{"stake":-1}', Message("field-out-of-range", type="int", bound=">= 0")),
        ("tables", b'{"seats":[]}', Message("field-wrong-length", type="array", bound=">= 2")),
        ("tables", b'{"pace":"x"}', Message("field-wrong-value", value="'x'")),
        (
            "me/pairing/cancel",
            b'{"id":"x"}',
            Message("field-wrong-pattern", type="str", pattern="'^[0-9a-f]*$'"),
        ),
    ],
)
def test_what_the_decoder_finds_is_said_in_the_callers_language(server, ann, path, body, cause):
    headers = ann.headers | {"Accept-Language": "es"}
    answer = server.http.post(f"/api/{path}", content=body, headers=headers)
    assert LANGUAGES["es"].say(cause) in answer.json()["message"]


def test_a_language_whose_folder_has_gone_counts_as_no_choice(server, ann):
    edit(server, update(players).filter_by(id=ann.id).values(language="tlh"))
    ann.headers["Accept-Language"] = "fr"
    assert (ann.get("/api/me")["language"], ann.get("/api/visitor")["language"]) == (None, "fr")


def test_a_deleted_account_keeps_no_language(server, ann):
    choose(ann, "de")
    ann.call("DELETE", "/api/me").raise_for_status()
    with server.site.database.reading() as connection:
        assert connection.scalar(select(players.c.language).filter_by(id=ann.id)) is None
