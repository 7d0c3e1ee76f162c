"""A hand in play goes on from the last stored move that today's rules allow."""

import pytest
from sqlalchemy import select, update

from tensteps.game import groups
from tensteps.game.records.reading import read_record
from tensteps.store.schema import events, timers
from tests.positions import SHORT, act, last_card, opening
from tests.serving import edit, until

TWO_TURNS = ["draw deck", "discard R1", "draw deck", "discard R2"]


def moves_of(table):
    return [line["move"] for line in table["view"]["log"]]


def correct(server, rev, **refused):
    edit(server, update(events).filter_by(rev=rev).values(refused))
    server.restart()


@pytest.mark.parametrize("refused", [{"move": "discard W"}, {"seat": 1}])
def test_no_move_after_a_refused_one_is_played_and_new_moves_are_kept(server, ann, bob, refused):
    code = server.table_at(opening(2), [ann, bob])
    rev = ann.play(code, *TWO_TURNS[:2])["rev"]
    bob.play(code, *TWO_TURNS[2:])
    ann.play(code, "draw deck", "discard B2")  # Ann could have made this last move earlier.
    correct(server, rev, **refused)
    assert moves_of(ann.table(code)) == ["draw deck"]
    assert ann.refusal(code, "moves", seq=1, move="discard G6") == (409, "stale")
    ann.play(code, "discard G6")
    bob.play(code, "draw deck")
    server.restart()
    assert moves_of(ann.table(code)) == ["draw deck", "discard G6", "draw deck"]


def test_a_turn_that_is_given_back_has_its_whole_clock(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], clock=600)
    rev = ann.play(code, *TWO_TURNS[:2])["rev"]
    server.skip(590)
    correct(server, rev, move="discard W")
    ann.wait_for(code, lambda table: table["rev"] > rev)
    with server.site.database.reading() as connection:
        assert connection.scalar(select(timers.c.due)) > server.now() + 500


@pytest.mark.slow
def test_the_record_has_only_the_moves_that_stand(server, ann, bob):
    code = server.game([ann, bob], rules=SHORT | {"phases": ["run 5"]})
    while (table := max((act(each, code) for each in (ann, bob)), key=rev_of))["seq"] < 3:
        pass
    correct(server, table["rev"] - 1, move="choose 1")
    until(lambda: "over" in [act(player, code)["status"] for player in (ann, bob)])
    record = ann.call("GET", f"/api/tables/{code}/record").content
    assert read_record(record).is_finished
    assert ann.get(f"/api/tables/{code}/games/1/hands/1")["whole"]


def rev_of(table):
    return table["rev"]


@pytest.mark.parametrize("phase", [1, 3], ids=["between hands", "over"])
def test_a_group_that_corrected_rules_refuse_stays_on_the_table(
    server, ann, bob, monkeypatch, phase
):
    code = server.table_at(last_card(phase, 1), [ann, bob], stake=10)
    before = ann.play(code, "discard Y1")
    with monkeypatch.context() as patch:
        patch.setattr(groups, "slot", lambda kind, anchor, offset: anchor.mask)
        server.restart()
        table = ann.table(code)
        assert (table["view"], table["groups"][0][0]["takes"]) == (before["view"], "no more cards")
        if phase == 3:
            assert ann.get(f"/api/tables/{code}/games/1")["result"] == before["result"]
        else:
            ann.do(code, "ready")
            assert bob.do(code, "ready")["view"]["hand"] == 3
