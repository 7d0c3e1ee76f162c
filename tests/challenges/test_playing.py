"""Opening, winning and losing challenges, and their stars."""

import pytest
from sqlalchemy import func, select

from tensteps.site.challenges.views import STAR_ACCURACIES
from tensteps.store.schema.challenges import challenge_tries
from tests.challenges.tries import finish, listed, lose, seen, start, store_review, store_wins, win
from tests.serving import refusal

TWO_STARS, THREE_STARS = STAR_ACCURACIES


def statuses(player):
    return [each["status"] for each in listed(player)["challenges"]]


def test_a_stranger_sees_them_as_a_new_player_does_but_cannot_start_one(server, ann):
    assert listed(server.watcher) == listed(ann)
    assert statuses(ann) == ["open"] + ["locked"] * 29
    assert refusal(server.watcher.call("POST", "/api/challenges", number=1)) == (401, "no-player")


def test_a_challenge_opens_as_a_game_under_way_with_what_was_shown(ann):
    shown = seen(ann)
    table = ann.post("/api/challenges", number=1, stake=shown["stake"], pace="fast")
    assert (table["status"], table["challenge"], table["terms"]["pace"]) == ("playing", 1, "fast")
    assert table["terms"]["stake"] == shown["stake"] == 5
    (rival,) = shown["rivals"]
    assert [table["seats"][1][key] for key in ("name", "kind", "face")] == list(rival.values())
    assert ann.refusal(table["code"], "stop")[0] in (403, 409)


def test_asking_again_gives_the_same_table_even_after_a_restart(server, ann, bob):
    code = start(ann)
    server.restart()
    assert start(ann) == seen(ann)["table"] == code != start(bob)
    assert ann.balance() == (1000, 5)


def test_a_win_opens_the_next_and_no_other(ann, bob):
    assert refusal(ann.call("POST", "/api/challenges", number=2)) == (403, "locked")
    win(ann)
    assert statuses(ann)[:3] == ["won", "open", "locked"]
    assert (listed(ann)["next"], listed(bob)["next"]) == (2, 1)
    assert ann.table(start(ann, 2))["challenge"] == 2


def test_a_shared_first_place_is_a_win(ann):
    finish(ann, start(ann), scores=(30, 30))
    assert (seen(ann)["status"], ann.balance()) == ("won", (1000, 0))


def test_losing_and_leaving_open_nothing_and_the_next_try_is_a_new_table(ann):
    lost = lose(ann)
    ann.do(left := start(ann), "leave")
    assert statuses(ann)[:2] == ["open", "locked"]
    assert len({lost, left, start(ann)}) == 3


def test_losing_one_that_is_won_takes_nothing_away(ann):
    win(ann)
    lose(ann)
    assert (seen(ann)["status"], seen(ann)["stars"], seen(ann)["table"]) == ("won", 1, None)


def test_once_all_are_won_there_is_no_next(ann):
    store_wins(ann, *[0] * 30)
    assert listed(ann)["next"] is None
    assert ann.table(start(ann, 30))["terms"]["stake"] == 0


@pytest.mark.parametrize("body", [{}, {"number": 0}, {"number": 31}, {"number": 1, "stake": -1}])
def test_a_bad_request_is_told_its_fault(ann, body):
    answer = ann.call("POST", "/api/challenges", pace="normal", **body)
    assert answer.status_code == 422
    assert ("stake" if "stake" in body else "number") in answer.json()["message"]


def test_accuracy_earns_the_second_star_and_the_third(ann):
    store_wins(ann, TWO_STARS - 1, TWO_STARS, THREE_STARS - 1, THREE_STARS)
    assert [each["stars"] for each in listed(ann)["challenges"][:5]] == [1, 2, 2, 3, 0]


def test_stars_are_the_best_of_the_games_that_were_won(ann):
    store_review(ann, lose(ann), 100)
    assert seen(ann)["stars"] == 0
    store_review(ann, win(ann), TWO_STARS)
    store_review(ann, win(ann), 10)
    assert (seen(ann)["stars"], seen(ann)["accuracy"]) == (2, TWO_STARS)


def test_a_win_has_one_star_and_is_sent_for_review_until_it_has_one(ann, reviews_asked):
    lose(ann)
    code = win(ann)
    assert (seen(ann)["stars"], reviews_asked) == (1, [(code, 1)])
    store_review(ann, code, THREE_STARS)
    assert (seen(ann)["stars"], reviews_asked) == (3, [(code, 1)])


def test_deleting_an_account_forgets_its_challenges(server, ann, bob):
    win(ann)
    win(bob)
    assert ann.call("DELETE", "/api/me").is_success
    with server.site.database.reading() as connection:
        kept = select(challenge_tries.c.player, func.count()).group_by(challenge_tries.c.player)
        assert connection.execute(kept).all() == [(bob.id, 1)]
