"""One try that counts, and practice once the day is over."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from sqlalchemy import func, select

from tensteps.site.admin.resume import resume
from tensteps.store.log import commit
from tensteps.store.schema import tables
from tests.daily.days import (
    DAY,
    NOON,
    before_last_card,
    finish,
    seen,
    start,
    store_deal,
    streak,
)
from tests.serving import Address, refusal


def test_everyone_starts_with_the_same_cards_at_a_table_of_their_own(ann, bob):
    first, second = (player.post("/api/daily") for player in (ann, bob))
    assert first["code"] != second["code"]
    assert (first["status"], first["seat"], first["terms"]["stake"]) == ("playing", 0, 0)
    assert first["view"]["cards"] == second["view"]["cards"]


def test_the_nth_card_is_the_same_whatever_the_rival_took_and_after_a_restart(server, ann, bob):
    def from_the_deck(player, code):
        before = player.wait_for(code, lambda table: table["view"]["turn"] == 0)["view"]["cards"]
        [card] = Counter(player.play(code, "draw deck")["view"]["cards"]) - Counter(before)
        player.play(code, f"discard {card}")
        return card

    date = store_deal(server, "2027-03-11", {"phases": ["colour-run 10"], "advance": "always"}).date
    straight, other = start(ann, date), start(bob, date)
    cards = [from_the_deck(ann, straight) for _ in range(3)]
    top = bob.wait_for(other, lambda table: table["view"]["turn"] == 0)["view"]["discards"][-1]
    bob.play(other, "draw discard", f"discard {top}")
    first = from_the_deck(bob, other)
    server.restart()
    assert [first, from_the_deck(bob, other), from_the_deck(bob, other)] == cards


def test_asking_again_gives_the_same_table_in_play_after_it_and_after_leaving(server, ann, bob):
    code = start(ann)
    assert finish(ann, 45) == code
    bob.do(left := start(bob), "leave")
    server.restart()
    assert (start(ann), start(bob)) == (code, left)
    assert refusal(bob.call("POST", "/api/daily", again=True)) == (409, "one-try")
    server.skip(2 * DAY)
    assert (start(ann), start(bob)) == (code, left)


def test_tabs_and_nodes_that_ask_at_once_share_one_table(serve, either_db, monkeypatch):
    first = serve(db=either_db, starting_at=NOON)
    nodes = [first, serve(db=either_db, starting_at=NOON) if "://" in either_db else first]
    for node in nodes:
        monkeypatch.setattr(node.site.daily_deals._pars, "prepare", lambda deal: None)
    ann, together = first.player(), Barrier(6)

    def ask(tab):
        address = Address(nodes[tab % 2].url)
        with address.http:
            together.wait()
            return start(ann.on(address))

    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(ask, range(6)))) == 1
    with first.site.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(tables)) == 1


def test_leaving_uses_the_try_up_and_is_no_result(ann, bob):
    ann.do(code := start(ann), "leave")
    finish(bob, -40)
    deal = seen(ann)
    assert deal["attempt"] == {"code": code, "status": "left", "margin": None}
    assert (deal["par"], deal["others"], streak(ann)) == (20, None, (0, 0))
    assert seen(bob)["others"] == {"worse": 0, "same": 0, "better": 0}


def test_leaving_a_finished_table_keeps_the_result(ann):
    ann.do(finish(ann, 45), "leave")
    assert seen(ann)["attempt"]["margin"] == 45
    assert seen(ann)["others"] == {"worse": 0, "same": 0, "better": 0}


def test_a_try_that_ends_after_the_secret_is_out_does_not_count(server, ann, bob):
    finish(bob, 10)
    before_last_card(ann, code := start(ann), 45)
    server.skip(DAY)
    assert start(ann, again=True) == code
    ann.play(code, "discard Y1")
    assert seen(ann)["attempt"] == {"code": code, "status": "late", "margin": 45}
    assert (streak(ann), seen(bob)["others"]["better"]) == ((0, 0), 0)


def test_practice_can_be_played_again_and_counts_for_nothing(server, ann, bob):
    counted = finish(ann, 5)
    server.skip(DAY)
    first = start(ann, again=True)
    assert first != counted and ann.table(first)["daily"]["practice"]
    assert start(ann) == start(ann, again=True) == finish(ann, 90) == start(ann) == first
    second = finish(ann, 70, again=True)
    finish(bob, 100)
    deal = seen(ann)
    assert deal["practice"] == {"code": second, "status": "finished", "margin": 70}
    assert (deal["attempt"]["margin"], sum(deal["others"].values())) == (5, 0)
    assert (seen(bob)["attempt"], seen(bob)["par"], streak(bob)) == (None, 20, (0, 0))


def test_a_streak_follows_the_players_own_dates(server, ann):
    for date in ("2027-03-09", "2027-03-11"):
        store_deal(server, date)
    server.skip(-600)  # So that all three are being played somewhere.
    finish(ann, -30, "2027-03-09")
    assert streak(ann) == (1, 1)
    finish(ann, 0, "2027-03-11")
    finish(ann, 10)
    server.skip(3 * DAY)
    assert (streak(ann, "2027-03-12"), streak(ann, "2027-03-13")) == ((3, 3), (0, 3))
    days = ann.get("/api/daily/history?date=2027-03-12")["days"]
    assert [day["attempt"] and day["attempt"]["margin"] for day in days[:4]] == [None, 0, 10, -30]


def test_a_try_that_was_halted_and_resumed_still_counts(server, ann):
    before_last_card(ann, code := start(ann), 45)
    server.run(commit.halt(server.site.database, code, server.now()))
    server.restart()
    server.run(resume(server.site.database, code, server.now()))
    ann.play(start(ann), "discard Y1")
    assert seen(ann)["attempt"] == {"code": code, "status": "finished", "margin": 45}
