"""What the list of past games says of each."""

from datetime import UTC, datetime

from tensteps.table.model import Daily
from tensteps.table.play.timers import DAY
from tests.progress.games import copy_game, past_games, relabelled, set_accuracy, win


def test_rivals_keep_the_name_and_face_with_which_they_played(server, ann, bob, cat):
    bob.call("PATCH", "/api/me", face="owl")
    code = win(server, ann, bob, cat, "expert")
    seats = ann.table(code)["seats"]
    bob.call("PATCH", "/api/me", name="Robert", face="pig")
    cat.call("DELETE", "/api/me")
    assert past_games(ann)[0]["rivals"] == [
        {"seat": 1, "kind": "human", "name": "Bob", "face": "owl"},
        {"seat": 2, "kind": "human", "name": "Cat", "face": seats[2]["face"]},
        {"seat": 3, "kind": "expert", "name": "Tinsel", "face": "star"},
    ]
    assert [each["seat"] for each in past_games(bob)[0]["rivals"]] == [0, 2, 3]


def test_a_past_game_has_its_players_own_accuracy(server, ann, bob):
    set_accuracy(server, win(server, ann, bob), ann, 83)
    assert [past_games(each)[0]["accuracy"] for each in (ann, bob)] == [83, None]


def test_a_daily_deal_is_sealed_until_its_day_is_over_everywhere(server, ann):
    today = datetime.fromtimestamp(server.now(), UTC).date().isoformat()
    relabelled(server, win(server, ann, "easy"), daily=Daily(today))
    [game] = past_games(ann)
    assert (game["daily"]["date"], game["sealed"], game["challenge"]) == (today, True, None)
    server.skip(2 * DAY)
    assert not past_games(ann)[0]["sealed"]


def test_a_challenge_is_named(server, ann):
    relabelled(server, win(server, ann, "easy"), challenge=1)
    assert [(each["challenge"], each["daily"]) for each in past_games(ann)] == [(1, None)]


def test_past_games_come_a_page_at_a_time(server, ann):
    earlier = copy_game(server, win(server, ann, "easy"), 51, first_at=1)
    first = ann.get("/api/me/results")
    rest = ann.get(f"/api/me/results?before={first['results'][-1]['at']}")
    assert (len(first["results"]), first["more"], rest["more"]) == (50, True, False)
    assert [each["code"] for each in rest["results"]] == earlier[1::-1]
    assert all(each["rivals"] for each in first["results"])
