import pytest
from sqlalchemy import delete

from tensteps.store.database import writes
from tensteps.store.schema import timers
from tensteps.table.play.timers import DAY
from tests.positions import SHORT, last_card, play_out


@pytest.fixture
def finished(server, ann, bob):
    code = server.table_at(last_card(3, 1), [ann, bob])
    ann.play(code, "discard Y1")
    return code


def unfinished(player):
    return [table["code"] for table in player.get("/api/me/tables")["tables"]]


@pytest.mark.usefixtures("either_db")
def test_a_rematch_keeps_the_link_seats_and_rules_and_adds_to_the_standings(server, ann, bob):
    code = server.table_at(last_card(1, 1, rules={"phases": SHORT["phases"][:1]}), [ann, bob])
    first = ann.play(code, "discard Y1")
    again = bob.do(code, "rematch")
    assert (again["game"], again["status"], again["terms"]) == (2, "waiting", first["terms"])
    assert again["commitment"] != first["commitment"] and again["secret"] is None
    server.restart()
    ann.do(code, "rematch")
    ann.do(code, "start")
    last = play_out(code, ann, bob)
    wins = {each["name"]: (each["games"], each["wins"]) for each in last["standings"]}
    won = [finish["place"] == 1 for finish in last["result"]]
    assert wins == {"Ann": (2, 1 + won[0]), "Bob": (2, won[1])}


def test_asking_for_a_rematch_never_agrees_to_new_terms(server, ann, bob):
    code = server.table_at(last_card(3, 1), [ann, bob])
    ann.play(code, "discard Y1")
    ann.do(code, "rematch")
    ann.do(code, "terms", stake=100)
    assert bob.refusal(code, "rematch") == (409, "terms-changed")
    assert ann.refusal(code, "start") == (409, "not-agreed")


@pytest.mark.usefixtures("either_db")
def test_a_rematch_has_everyones_present_name(finished, ann, bob):
    bob.call("PATCH", "/api/me", name="Robert")
    table = ann.do(finished, "rematch")
    assert [seat["name"] for seat in table["seats"]] == ["Ann", "Robert"]
    ann.call("PATCH", "/api/me", name="Anna")
    assert [each["name"] for each in ann.table(finished)["standings"]] == ["Anna", "Robert"]
    assert [each["name"] for each in table["result"]] == ["Ann", "Bob"]


def test_standings_follow_ai_players_when_a_seat_is_dropped(server, ann, bob):
    code = server.table_at(last_card(3, 1, 1, 1), [ann, bob, "easy", "easy"])
    ann.play(code, "discard Y1")
    bob.do(code, "leave")
    ann.do(code, "rematch")
    ann.do(code, "terms", rules={"phases": SHORT["phases"][:1]}, seats=["human", "easy", "easy"])
    ann.do(code, "start")
    table = play_out(code, ann)
    games = {each["name"]: each["games"] for each in table["standings"]}
    assert games == {"Ann": 2, "Bob": 1, "Pebble": 2, "Clover": 2}
    rows = [table["standings"][seat["standing"]] for seat in table["seats"]]
    assert [row["name"] for row in rows] == ["Ann", "Pebble", "Clover"]


def test_an_unanswered_rematch_lapses_and_can_be_called_again(server, finished, ann, bob):
    called = ann.do(finished, "rematch")
    server.skip(DAY + 1)
    lapsed = bob.table(finished)
    assert (lapsed["status"], lapsed["seat"], lapsed["result"]) == ("over", 1, called["result"])
    assert lapsed["secret"] is None and unfinished(ann) == unfinished(bob) == []

    again = bob.do(finished, "rematch")
    assert (again["game"], again["commitment"]) == (2, called["commitment"])
    assert [seat["ready"] for seat in again["seats"]] == [False, True]


def test_calling_a_lapsed_rematch_again_agrees_to_nothing_unseen(server, finished, ann, bob):
    ann.do(finished, "rematch")
    ann.do(finished, "terms", stake=100)
    server.skip(DAY + 1)
    assert not bob.do(finished, "rematch")["seats"][1]["ready"]


@pytest.mark.usefixtures("either_db")
def test_a_rematch_that_was_stored_with_no_timer_lapses_too(server, finished, ann):
    ann.do(finished, "rematch")
    server.run(writes(lambda connection: connection.execute(delete(timers)))(server.site.database))
    server.restart()
    server.skip(DAY + 1)
    assert unfinished(ann) == []
    ann.wait_for(finished, lambda table: table["status"] == "over")


@pytest.mark.usefixtures("either_db")
def test_a_rematch_counts_as_a_players_table_once_they_agree(server, finished, ann, bob):
    server.site.unfinished.most = 1
    ann.do(finished, "rematch")
    assert ann.call("POST", "/api/tables").json()["error"] == "too-many-tables"
    assert bob.call("POST", "/api/tables").is_success


@pytest.mark.usefixtures("either_db")
def test_the_last_games_record_outlasts_a_rematch_that_everyone_left(finished, ann, bob):
    record = ann.call("GET", f"/api/tables/{finished}/record").text
    ann.do(finished, "rematch")
    for player in (ann, bob):
        player.do(finished, "leave")
    assert ann.call("GET", f"/api/tables/{finished}/record").text == record


def test_one_who_has_agreed_becomes_host_before_one_who_has_not(server, ann, bob, cat):
    code = server.table_at(last_card(3, 1, 1), [ann, bob, cat])
    ann.play(code, "discard Y1")
    cat.do(code, "rematch")
    assert ann.do(code, "leave")["host"] == 2
