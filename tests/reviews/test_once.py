"""A game is reviewed once, whoever asks and whether or not they wait."""

import asyncio

import pytest

from tensteps.site.history.replays import GameId
from tensteps.site.reviews import backlog, hands, reviews
from tensteps.site.reviews.backlog import Backlog
from tensteps.site.runtime.work.fair_queue import Requester
from tensteps.store.reviews import reviews as stored
from tests.reviews.games import review, wild_thrown
from tests.serving import failing, until

VISITOR = Requester("a", None)


def ask_for(server, *codes):
    """Returns when the backlog is empty."""

    async def ask():
        server.site.reviews.ask_for([GameId(code, 1) for code in codes], VISITOR)

    server.run(ask())
    until(lambda: not server.site.reviews._is_on_backlog)


def test_callers_share_the_work_and_it_outlasts_the_first(server, ann, bob, asked):
    game = GameId(code := wild_thrown(server, ann, bob), 1)
    site = server.site

    async def crowd():
        async with site.replays.worker.step(VISITOR):
            callers = [asyncio.create_task(site.reviews.review(game, VISITOR)) for _ in range(40)]
            while not site.reviews._under_way:  # noqa: ASYNC110
                await asyncio.sleep(0)
            callers[0].cancel()
        return await asyncio.gather(*callers[1:])

    first, *others = server.run(crowd())
    assert first.seats[0].mistakes and all(each == first for each in others)
    server.restart()
    assert review(ann, code)["seats"][0]["accuracy"] == first.seats[0].accuracy
    assert asked == ["judged_parts"]


def test_of_two_nodes_the_first_to_store_its_review_wins(serve, postgresql):
    db = postgresql.new_database()
    one, other = serve(db=db), serve(db=db)
    ann, bob = one.player("Ann"), one.player("Bob")
    code = wild_thrown(one, ann, bob)
    first = review(ann, code)
    kept = other.run(stored.add(other.site.database, code, 1, "another", {ann.id: 99}))
    assert kept != "another" and review(ann.on(other), code) == first


def test_games_that_are_asked_for_are_reviewed_with_nobody_waiting(server, ann, bob, asked):
    codes = [wild_thrown(server, ann, bob) for _ in range(2)]
    ask_for(server, "AAAAAA", *codes, *codes)
    assert all(server.run(stored.review_of(server.site.database, code, 1)) for code in codes)
    assert len(asked) == 2


def test_a_game_that_cannot_be_reviewed_is_put_off_but_a_caller_may_try(
    server, ann, bob, monkeypatch
):
    code = wild_thrown(server, ann, bob)
    failures = failing(monkeypatch, hands, "hands_in", times=2)
    for _ in range(3):
        ask_for(server, code)
    assert len(failures) == 1
    with pytest.raises(ValueError, match="passing"):
        server.run(server.site.reviews.review(GameId(code, 1), VISITOR))
    assert review(ann, code)["seats"][0]["mistakes"]


def test_a_game_is_reviewed_once_a_full_queue_has_room_however_often_it_was_refused(
    server, ann, bob, monkeypatch
):
    code = wild_thrown(server, ann, bob)
    for most, is_reviewed in [(0, False)] * 4 + [(1, True)]:
        monkeypatch.setattr(server.site.replays.worker, "_most", most)
        ask_for(server, code)
        assert bool(server.run(stored.review_of(server.site.database, code, 1))) == is_reviewed
        server.skip(backlog.RETRY_AFTER)


def test_the_whole_backlog_has_one_place_in_the_queue(server, ann, bob, monkeypatch):
    codes, places, judge = [wild_thrown(server, ann, bob) for _ in range(3)], [], hands.judged_parts

    def counting(*arguments):
        places.append(server.site.replays.worker._jobs.total())
        return judge(*arguments)

    monkeypatch.setattr(reviews, "judged_parts", counting)
    ask_for(server, *codes)
    assert places == [1, 1, 1]


def test_addresses_take_turns_and_each_has_a_bounded_share(monkeypatch):
    monkeypatch.setattr(backlog, "MOST_OF_ADDRESS", 3)
    monkeypatch.setattr(backlog, "MOST_ADDRESSES", 2)
    waiting = Backlog(now=lambda: 0)
    for address, codes in [("a", "ABCDE"), ("b", "X"), ("c", "Y"), ("a", "F")]:
        waiting.add([GameId(code, 1) for code in codes], address)
    assert "".join(game.code for game in iter(waiting.take, None)) == "FXAB"
