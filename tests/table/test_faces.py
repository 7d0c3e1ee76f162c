"""Everyone at a table has a face of their own, and keeps it."""

import json
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace
from sqlalchemy import select, update

from tensteps.bots.levels import Level
from tensteps.store.schema import players
from tensteps.table.faces import CAST, CAST_FACES, PERSON_FACES, default_face
from tensteps.table.model import Chair, Player
from tensteps.table.seats import absence, seating
from tensteps.table.snapshots import table_in, write_snapshot
from tensteps.table.terms import TermsRequest, chairs_for
from tests.positions import last_card, opening
from tests.serving import edit, next_frame

DRAWINGS = Path(__file__).parents[2] / "client/public/faces"
TWINS = ("twin-0", "twin-16")  # Ids with the same default.


def faces(table):
    return [seat["face"] for seat in table["seats"]]


def choose(player, face):
    return player.call("PATCH", "/api/me", face=face).raise_for_status().json()


def opened_by(player, seats):
    return seating.open_table(0, Player(player, "Ann"), TermsRequest(seats=seats)).table


def test_every_face_has_a_drawing_and_belongs_to_one_character():
    named = [*PERSON_FACES, *(member.face for member in CAST)]
    assert sorted(path.stem for path in DRAWINGS.iterdir()) == sorted(named)
    assert len(CAST_FACES) == len(CAST)


def test_the_cast_fills_seven_seats_at_any_level():
    for level in get_args(Level):
        names = {chair.name for chair in chairs_for([level] * 7, ())}
        assert names == {member.name for member in CAST if member.level == level}


def test_a_face_is_stored_only_if_it_is_not_the_default():
    first, second = TWINS
    table = opened_by(first, ["human", "human", "easy"])
    assert '"face"' not in write_snapshot(table)
    table = seating.join(table, 0, Player(second, "Bob"), None).table
    stored = json.loads(write_snapshot(table))["table"]["chairs"]
    assert ["face" in chair for chair in stored] == [False, True, False]
    assert len({chair.shown_face for chair in table.chairs}) == 3


def test_a_table_of_the_first_release_has_distinct_faces_that_outlast_a_leaver():
    assert default_face(TWINS[0]) == default_face(TWINS[1])
    people = [Chair("human", "Ann", twin) for twin in TWINS]
    for names in ["Pebble", "Comet", "Maple"], ["Otter", "Tinsel", "Clover"]:
        chairs = (*people, *(Chair("expert", name) for name in names))
        released = replace(opened_by(TWINS[0], ["human"] * 5), chairs=chairs)
        table = table_in(write_snapshot(released))
        shown = [chair.shown_face for chair in table.chairs]
        assert len(set(shown) - {None}) == 5
        table = table_in(write_snapshot(absence.leave(table, 0, TWINS[0]).table))
        assert [chair.shown_face for chair in table.chairs] == [None, *shown[1:]]


@pytest.mark.usefixtures("either_db")
def test_two_who_chose_one_face_differ_and_nobody_changes_as_people_come_and_go(
    server, ann, bob, cat
):
    for player in ann, bob, cat:
        choose(player, "fox")
    code = server.waiting_room([ann, bob, "human", "normal"], public=True)
    listed = ann.get("/api/lobby")["tables"][0]
    assert faces(ann.table(code)) == faces(listed) == ["fox", "panda", None, "comet"]
    ann.do(code, "leave")
    bob.call("PATCH", "/api/me", name="Robert")
    server.restart()
    cat.do(code, "join")
    assert faces(ann.do(code, "join")) == ["fox", "panda", "frog", "comet"]


@pytest.mark.usefixtures("either_db")
def test_a_choice_shows_at_once_unless_someone_at_the_table_has_it(server, ann, bob):
    choose(ann, "fox")
    choose(bob, "pig")
    code = server.table_at(opening(2), [ann, bob])
    with ann.socket(code) as socket:
        next_frame(socket)
        choose(bob, "owl")
        assert next_frame(socket)["seats_edit"] == {"1": {"face": "owl"}}
    assert choose(bob, "fox")["face"] == "fox"
    assert faces(ann.table(code)) == ["fox", "owl"]


@pytest.mark.usefixtures("either_db")
def test_a_rematch_has_the_present_faces_and_the_past_game_its_own(server, ann, bob):
    choose(ann, "fox")
    choose(bob, "fox")
    code = server.table_at(last_card(3, 1), [ann, bob])
    ann.play(code, "discard Y1")
    assert faces(bob.do(code, "rematch")) == ["fox", "panda"]
    choose(ann, "cow")
    assert faces(ann.get(f"/api/tables/{code}/games/1")) == ["fox", "panda"]


def test_a_choice_made_after_a_game_arrives_with_its_rematch(server, ann):
    code = server.table_at(last_card(3, 1), [ann, "easy"])
    before = faces(ann.play(code, "discard Y1"))
    other = next(face for face in PERSON_FACES if face not in before)
    choose(ann, other)
    assert faces(ann.table(code)) == before
    assert faces(ann.do(code, "rematch")) == [other, "pebble"]


def test_a_seat_keeps_its_face_when_it_moves_by_link_is_covered_or_is_left(server, ann, bob, cat):
    code = server.table_at(opening(2, turn=1), [ann, bob])
    before = faces(ann.table(code))
    choose(cat, before[0])
    key = ann.do(code, "seat-link", seat=1)["url"].partition("#seat=")[2]
    assert faces(cat.do(code, "take", key=key)) == before
    server.skip(121)
    assert faces(ann.do(code, "cover")) == faces(cat.do(code, "leave")) == before


def test_a_wrong_change_is_refused_whole(ann):
    before = ann.get("/api/me")
    for body, error in [
        ({"face": "comet", "name": "Anna"}, "bad-request"),
        ({"face": None}, "bad-request"),
        ({}, "bad-request"),
        ({"face": "cow", "name": ""}, "bad-name"),
    ]:
        assert ann.call("PATCH", "/api/me", **body).json()["error"] == error
    assert ann.get("/api/me") == before
    assert before["face"] == default_face(ann.id)


@pytest.mark.usefixtures("either_db")
def test_a_face_that_only_a_later_release_knows_counts_as_the_default(server, ann):
    edit(server, update(players).filter_by(id=ann.id).values(face="unicorn"))
    assert faces(ann.post("/api/tables")) == [default_face(ann.id), None]


@pytest.mark.usefixtures("either_db")
def test_deleting_an_account_erases_its_face(server, ann):
    choose(ann, "cow")
    ann.call("DELETE", "/api/me")
    with server.site.database.reading() as connection:
        assert connection.scalar(select(players.c.face).filter_by(id=ann.id)) is None
