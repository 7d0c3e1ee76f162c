import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import select

from tensteps.game.turn.moves import read_move
from tensteps.site.history import replays
from tensteps.store.schema.reviews import accuracies, reviews
from tensteps.table.play import turns
from tests.family_game import family_game, let_in
from tests.reviews.games import (
    NOTE,
    ONE_SHORT,
    decision,
    left,
    review,
    store_instead,
    verdict,
    wild_thrown,
)
from tests.serving import refusal

RELEASED = Path(__file__).parents[1] / "fixtures/site-0001.db"


def earned(server):
    with server.site.database.reading() as connection:
        rows = connection.execute(select(accuracies.c.player, accuracies.c.accuracy))
        return dict(rows.all())


def stored(server):
    with server.site.database.reading() as connection:
        return connection.execute(select(reviews.c.review)).scalar_one()


def test_a_thrown_wild_is_a_mistake_with_a_better_move_and_a_reason(server, ann, bob):
    code = wild_thrown(server, ann, bob)
    mine, theirs = review(ann, code)["seats"]
    [mistake] = mine["mistakes"]
    assert (mistake["hand"], mistake["index"], mistake["move"]) == (1, 0, "discard W")
    assert mistake["better"].startswith("discard") and mistake["better"] != "discard W"
    assert mistake["cost"] > 0 and "wild" in mistake["reason"] and mistake["top"] == "G9"
    assert 0 <= mine["accuracy"] < 50
    assert [(each["name"], each["you"]) for each in (mine, theirs)] == [
        ("Ann", True),
        ("Bob", False),
    ]
    assert not any(each["you"] for each in review(server.watcher, code)["seats"])


def test_a_review_is_refused_as_luck_is(server, ann, bob):
    playing, over = server.game([ann, bob]), wild_thrown(server, ann, bob)
    games = [f"{playing}/games/1", f"{over}/games/2", f"{over}/games/x", "AAAAAA/games/1"]
    for game in games:
        answers = (ann.call("GET", f"/api/tables/{game}/{what}") for what in ("review", "luck"))
        assert len(set(map(refusal, answers))) == 1


def test_a_full_queue_refuses_a_new_review_but_not_a_stored_one(server, ann, bob, monkeypatch):
    old, new = wild_thrown(server, ann, bob), wild_thrown(server, ann, bob)
    first = review(ann, old)
    monkeypatch.setattr(replays, "GAMES_WAITING", (0, 0))
    server.restart()
    assert review(ann, old) == first
    assert refusal(ann.call("GET", f"/api/tables/{new}/games/1/review")) == (429, "busy")


def test_a_game_without_a_move_has_a_number_for_each_seat_but_none_is_kept(server, ann, bob):
    code = left(server.table_at(ONE_SHORT, [ann, bob]), bob, ann)
    seats = review(ann, code)["seats"]
    assert [(each["decided"], each["accuracy"]) for each in seats] == [(False, 0)] * 2
    assert earned(server) == {}


def test_a_deleted_account_keeps_no_accuracy_and_gains_none(serve, either_db):
    server = serve(db=either_db)
    ann, bob = server.player("Ann"), server.player("Bob")
    before, after = wild_thrown(server, ann, bob), wild_thrown(server, ann, bob)
    accuracy = review(ann, before)["seats"][0]["accuracy"]
    assert earned(server)[ann.id] == accuracy
    assert not any(each in stored(server) for each in ("Ann", "Bob", ann.id, bob.id))
    assert ann.call("DELETE", "/api/me").is_success
    assert review(bob, after)["seats"][0]["accuracy"] == accuracy
    assert ann.id not in earned(server)


def test_a_stand_ins_moves_are_not_the_players(server, ann, bob):
    code = server.table_at(ONE_SHORT, [ann, bob])
    room, thrown = server.run(server.site.rooms.at(code)), read_move("discard W")
    server.run(room.change(lambda table, now: turns.apply_move(table, now, thrown, turns.BY_AI)))
    mine = review(ann, left(code, ann, bob))["seats"][0]
    assert (mine["decided"], mine["mistakes"]) == (False, [])


def test_a_latecomer_does_not_inherit_the_mistakes_of_a_seat(server, ann, bob, cat):
    code = server.table_at(ONE_SHORT, [ann, bob])
    ann.play(code, "discard W")
    let_in(bob, left(code, ann), cat, seat=0)
    seen = review(ann, left(code, cat, bob))
    [earlier], latest = seen["earlier"], seen["seats"][0]
    assert (earlier["name"], earlier["you"], len(earlier["mistakes"])) == ("Ann", True, 1)
    assert (latest["name"], latest["decided"], latest["mistakes"]) == ("Cat", False, [])
    assert earned(server) == {ann.id: earlier["accuracy"]}


def test_the_accuracy_follows_a_seat_to_another_device(server, ann, bob, cat):
    code = server.table_at(ONE_SHORT | {"seats": ONE_SHORT["seats"][::-1], "turn": 1}, [ann, bob])
    bob.play(code, "discard W")
    cat.do(code, "take", key=ann.do(code, "seat-link", seat=1)["url"].partition("#seat=")[2])
    moved = review(cat, left(code, cat, ann))["seats"][1]
    assert moved["you"] and earned(server) == {cat.id: moved["accuracy"]}


@pytest.mark.slow
def test_a_game_with_takeovers_a_new_seat_and_a_stop_is_reviewed(server, ann, bob):
    code, *_ = family_game(server, ann, bob)
    seen = review(ann, code)
    assert [each["name"] for each in seen["seats"]][1::2] == ["Ed", "Di"]
    assert [(each["name"], each["seat"]) for each in seen["earlier"]] == [("Bob", 1), ("Cy", 1)]
    assert not seen["seats"][1]["decided"]


@pytest.mark.slow
def test_a_released_game_is_reviewed_in_a_real_worker(serve, tmp_path, monkeypatch):
    monkeypatch.undo()
    then = json.loads(RELEASED.with_suffix(".json").read_text(encoding="utf-8"))
    server = serve(db=shutil.copy(RELEASED, tmp_path), starting_at=then["at"])
    accuracy = [each["accuracy"] for each in review(server.watcher, then["finished"])["seats"]]
    assert any(accuracy)
    watcher, code = server.watcher, then["finished"]
    move = watcher.get(decision(code))["offers"]["moves"][0]
    assert verdict(watcher, code, move=move).json()["reason"]
    assert refusal(verdict(watcher, code, move="x")) == (422, "bad-move")


@pytest.mark.parametrize(
    "reason",
    [{"id": "coach-renamed"}, {"id": "refused-guest-has-too-few-chips", "params": {"other": 1}}],
)
def test_a_stored_review_outlives_its_messages_and_may_gain_fields(server, ann, bob, reason):
    code = wild_thrown(server, ann, bob)
    review(ann, code)
    holder = {"seat": 0, "accuracy": 12, "mistakes": [NOTE | {"reason": reason}], "later": 1}
    store_instead(server, holders=[holder], version=1)
    mine = review(ann, code)["seats"][0]
    assert mine["accuracy"] == 12 and "compared" in mine["mistakes"][0]["reason"]


def test_a_review_of_a_later_format_is_refused_and_kept(server, ann, bob):
    code = wild_thrown(server, ann, bob)
    review(ann, code)
    store_instead(server, holders=[], version=2)
    assert refusal(ann.call("GET", f"/api/tables/{code}/games/1/review")) == (503, "too-new")
    assert json.loads(stored(server))["version"] == 2
