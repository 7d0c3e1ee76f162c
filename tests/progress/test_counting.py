"""Every stored game is counted once, whoever stored it and whoever counts."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import delete, select, update

from tensteps.site.progress import counting
from tensteps.site.reviews.reviews import Reviews
from tensteps.store.database import Unavailable
from tensteps.store.progress import totals as stored
from tensteps.store.schema import games
from tensteps.store.schema.progress import progress as kept
from tests.progress.games import (
    against,
    copy_game,
    counts,
    past_games,
    phases,
    progress,
    snapshot_of,
    win,
)
from tests.serving import Player, edit, failing, until

PAIRS = "parity 2 + parity 2"
ASK_FOR = Reviews.ask_for  # Before conftest.py puts a stand-in there.


@pytest.fixture
def small_looks(monkeypatch):
    monkeypatch.setattr(counting, "SNAPSHOTS_AT_ONCE", 3)
    monkeypatch.setattr(counting, "MOST_AT_A_LOOK", 6)


@pytest.mark.slow
def test_a_released_game_counts_at_the_first_look_and_is_then_reviewed(serve, db, monkeypatch):
    monkeypatch.setattr(Reviews, "ask_for", ASK_FOR)
    fixture = Path(__file__).parents[1] / "fixtures" / "site-0001.db"
    then = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    shutil.copy(fixture, db)
    server = serve(starting_at=then["at"])
    signed_in = server.watcher.post("/api/sign-in", login=then["login"], password=then["password"])
    ann = Player(server, **signed_in)
    assert (against(ann), phases(ann)) == ({"human": (1, 1)}, {PAIRS: (3, 7)})
    assert [each["name"] for each in past_games(ann)[0]["rivals"]] == ["李小龍", "Maple"]
    [charted] = until(lambda: progress(ann)["accuracy"])
    review = ann.get(f"/api/tables/{then['finished']}/games/1/review")
    assert charted["accuracy"] == review["seats"][0]["accuracy"]


def test_a_backlog_is_counted_over_several_looks_which_say_so(server, ann, small_looks, asked_for):
    copy_game(server, win(server, ann, "easy"), 13, step=0)  # All at the same moment.
    looks = [progress(ann) for _ in range(2)]
    assert [(each["games"], each["uncounted"]) for each in looks] == [(6, 8), (12, 2)]
    assert asked_for == []
    server.restart()
    assert (counts(ann), progress(ann)["uncounted"]) == ((14, 14), 0)


def test_a_game_that_is_counted_is_not_read_again(server, ann, monkeypatch):
    copy_game(server, win(server, ann, "easy"), 5)
    progress(ann)
    win(server, ann, "easy")
    read, part_in = [], counting.part_in
    monkeypatch.setattr(counting, "part_in", lambda *given: read.append(1) or part_in(*given))
    assert (counts(ann), counts(ann), len(read)) == ((7, 7), (7, 7), 1)


def test_a_game_that_is_stored_after_a_later_one_is_not_missed(server, ann):
    code = win(server, ann, "easy")
    assert counts(ann) == (1, 1)
    copy_game(server, code, 1)
    win(server, ann, "normal")
    assert against(ann) == {"easy": (2, 2), "normal": (1, 1)}


def test_two_nodes_that_count_at_once_count_each_game_once(serve, postgresql, small_looks):
    db = postgresql.new_database()
    nodes = serve(db=db), serve(db=db)
    ann, bob = nodes[0].player("Ann"), nodes[0].player("Bob")
    code = win(nodes[0], ann, bob)
    copy_game(nodes[0], code, 29, step=0)

    def counted(node):
        while (found := progress(ann.on(node)))["uncounted"]:
            assert found["games"] + found["uncounted"] == 30
        return found["games"], found["phases"][0]["hands"]

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(counted, nodes)) == [(30, 30)] * 2
    assert [len(each["rivals"]) for each in past_games(ann)] == [1] * 30


def test_an_unreadable_game_spoils_no_other_and_counts_in_full_once_it_can_be_read(server, ann):
    code = win(server, ann, "easy")
    sound = snapshot_of(server, code)
    too_new = sound.replace('"version":1}', '"version":2}')
    unsound = ["{", sound.replace('"phase":1', '"phase":9'), sound, too_new]
    *_, missing, newer = copy_game(server, code, 4, snapshots=unsound)
    edit(server, delete(games).filter_by(code=missing))
    assert (counts(ann), against(ann), phases(ann)) == ((5, 5), {"easy": (1, 1)}, {PAIRS: (1, 1)})
    assert [len(each["rivals"]) for each in past_games(ann)] == [1, 0, 0, 0, 0]
    edit(server, update(games).filter_by(code=newer).values(snapshot=sound))
    assert (counts(ann), against(ann)) == ((5, 5), {"easy": (2, 2)})


@pytest.mark.parametrize("totals", ["{", '{"results":1,"later":1}', '{"results":9}'])
def test_totals_that_cannot_be_used_are_counted_afresh(server, ann, totals):
    win(server, ann, "easy")
    progress(ann)
    edit(server, update(kept).values(totals=totals))
    assert counts(ann) == (1, 1)


def test_progress_is_shown_even_if_it_cannot_be_kept(server, ann, monkeypatch):
    win(server, ann, "easy")
    failures = failing(monkeypatch, stored, "keep", 1, Unavailable)
    assert (counts(ann), counts(ann), failures) == ((1, 1), (1, 1), ["keep"])


def test_a_deleted_accounts_totals_go_and_a_count_under_way_leaves_none(server, ann, bob):
    win(server, ann, bob)
    progress(ann), progress(bob)
    ann.call("DELETE", "/api/me")
    server.run(stored.keep(server.site.database, ann.id, "{}"))
    with server.site.database.reading() as connection:
        assert connection.scalars(select(kept.c.player)).all() == [bob.id]
