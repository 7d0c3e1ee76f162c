"""A later release adds nothing to what it stores until it is used, and this one leaves it be."""

import json
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import select, update
from websockets.exceptions import InvalidStatus

from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tensteps.game.rules import Rules, write_rules
from tensteps.site.runtime import rooms
from tensteps.store.schema import events, metadata, tables
from tensteps.table import snapshots
from tensteps.table.model import Table, Terms
from tensteps.table.play.timers import DAY
from tests.positions import last_card, opening
from tests.serving import audited, edit

FIXTURES = Path(__file__).parents[2] / "fixtures"

# A path into a snapshot, and what a later release might put there.
NEWER = {
    "version": 2,
    "chat": [],
    "table.league": "ABC",
    "table.status": "paused",
    "table.terms.teams": True,
    "table.terms.rules.jokers": True,
    "table.terms.rules.skip": "everyone",
    "table.terms.rules.hit_from": 500,
    "table.terms.rules.phases": ["flush 5"],
    "table.chairs": [{"kind": "easy", "name": "AI"}] * 9,
    "table.chairs.0.team": 1,
    "table.chairs.0.face": "unicorn",
    "table.chairs.1.kind": "beginner",
    "table.sheet.0.stopped": True,
    "table.sheet.0.seats.0.bonus": 5,
    "position.bidding": True,
    "position.step": "bid",
    "position.rules.jokers": True,
    "position.seats.0.head_start": 2,
    "log.0.passed": "W",
}


class LaterRules(Rules, frozen=True):
    jokers: bool = False


class LaterTerms(Terms, frozen=True):
    teams: bool = False


class LaterTable(Table, frozen=True, kw_only=True):
    league: str | None = None


def later(shape, value, **changes):
    return shape(**msgspec.structs.asdict(value) | changes)


def changed(snapshot, path, value):
    whole = part = json.loads(snapshot)
    *steps, last = path.split(".")
    for step in steps:
        part = part[int(step) if step.isdigit() else step]
    part[last] = value
    return json.dumps(whole)


def everything(server):
    with server.site.database.reading() as connection:
        kept = (table for table in metadata.sorted_tables if table.name != "players")
        return [set(connection.execute(select(table))) for table in kept]


def snapshot_of(server, code):
    with server.site.database.reading() as connection:
        return connection.scalar(select(tables.c.snapshot).filter_by(code=code))


@pytest.fixture
def code(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob], stake=10)
    ann.play(code, "discard Y1")
    return code


def test_a_new_field_is_stored_only_once_it_is_used(server, code):
    stored = snapshot_of(server, code)
    table = snapshots.table_in(stored)
    state = msgspec.structs.replace(table.state, rules=later(LaterRules, table.state.rules))
    terms = later(LaterTerms, table.terms, rules=state.rules)
    table = later(LaterTable, table, terms=terms, state=state)
    assert json.loads(snapshots.write_snapshot(table)) == json.loads(stored)
    assert '"league":"ABC"' in snapshots.write_snapshot(later(LaterTable, table, league="ABC"))
    assert write_rules(LaterRules(jokers=True)) == write_rules(Rules()) | {"jokers": True}


def test_a_new_option_leaves_old_records_as_they_are():
    file = (FIXTURES / "record-1-finished.txt").read_bytes()
    record = read_record(file)
    first, replace = record.hands[0], msgspec.structs.replace
    dealt = replace(first.dealt, rules=later(LaterRules, first.dealt.rules))
    record = replace(record, hands=(replace(first, dealt=dealt), *record.hands[1:]))
    assert write_record(record).encode() == file


def test_a_table_that_a_later_release_stored_is_refused_and_left_as_it_is(server, ann, code):
    stored = snapshot_of(server, code)
    server.restart()
    for path, value in NEWER.items():
        edit(server, update(tables).values(snapshot=changed(stored, path, value)))
        before = everything(server)
        server.run(server.site.rooms.sweep())
        assert ann.refusal(code, "leave") == (503, "too-new"), path
        assert everything(server) == before, path
    assert ann.balance() == (1000, 10)
    edit(server, update(tables).values(snapshot=stored))
    assert ann.do(code, "ready")["seats"][0]["ready"]


@pytest.mark.parametrize("event", [{"kind": "auction"}, {"move": "pass R5 2"}])
def test_so_is_one_with_an_event_that_this_release_does_not_know(server, ann, bob, event):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    ann.play(code, "draw deck")
    edit(server, update(events).filter_by(move="draw deck").values(event))
    server.restart()
    before = everything(server)
    server.skip(8 * DAY)
    assert ann.refusal(code, "moves", seq=0, move="draw deck") == (503, "too-new")
    with pytest.raises(InvalidStatus, match="503"):
        ann.socket(code)
    assert everything(server) == before


def test_a_node_lets_go_of_a_table_that_a_later_release_has_moved_on(server, ann, code):
    rev = ann.table(code)["rev"] + 1
    edit(server, events.insert().values(code=code, rev=rev, game=1, at=0, kind="auction"))
    before = everything(server)
    assert ann.refusal(code, "ready") == (503, "too-new")
    assert ann.call("GET", f"/api/tables/{code}").status_code == 503
    assert everything(server) == before


def test_overdue_tables_of_a_later_release_hold_no_other_up(server, ann, bob, code, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_WOKEN", 1)
    newer = changed(snapshot_of(server, code), "table.terms.rules.jokers", True)
    edit(server, update(tables).values(snapshot=newer))
    other = server.table_at(last_card(3, 1), [ann, bob], stake=10)
    server.restart()
    server.skip(8 * DAY)
    server.skip(1)
    assert other in server.site.rooms.loaded
    assert audited(server) == [
        f"Table {code} needs a newer Ten Steps, so its reserves cannot be checked."
    ]


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_no_change_to_an_account_is_half_made_because_of_one(server, ann, bob, code, method):
    edit(server, update(tables).values(snapshot=changed(snapshot_of(server, code), "version", 2)))
    server.game([ann, bob])
    server.restart()
    before = everything(server)
    assert ann.call(method, "/api/me", name="Anna").json()["error"] == "too-new"
    assert (everything(server), ann.get("/api/me")["name"]) == (before, "Ann")
