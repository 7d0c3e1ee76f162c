from tensteps.table.seal import opens_at
from tests.family_game import let_in
from tests.positions import act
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

DATE, DAY = "2031-03-04", 24 * 3600


def test_a_decision_is_shown_as_its_seat_saw_it_then(server, ann, bob):
    code = server.table_at(ONE_SHORT, [ann, bob])
    ann.play(code, "discard W")
    then = bob.table(code)
    bob.play(code, "draw deck")
    shown = ann.get(f"{decision(left(code, ann, bob))}?index=1")
    same = "status", "seat", "view", "offers", "groups", "sheet", "result", "secret", "shown"
    assert {name: shown[name] for name in same} == {name: then[name] for name in same}
    assert [(each["name"], each["left"]) for each in shown["seats"]] == [
        ("Ann", False),
        ("Bob", False),
    ]


def test_a_decision_names_whoever_had_the_seats_then(server, ann, bob, cat):
    code = server.table_at(ONE_SHORT, [ann, bob])
    ann.play(code, "discard W")
    let_in(bob, left(code, ann), cat, seat=0)
    bob.play(code, "draw deck")
    path = decision(left(code, cat, bob))
    names = [ann.get(f"{path}?index={index}")["seats"][0]["name"] for index in (0, 2)]
    assert names == ["Ann", "Cat"]
    assert refusal(ann.call("GET", f"{path}?index=1")) == (404, "no-such-decision")


def test_a_lay_is_offered_of_the_cards_that_are_chosen(server, ann, bob):
    seats = [
        {"cards": ["R5", "B5", "G5", "R8", "B8", "G8", "R1", "Y1", "W", "B10", "G12"]},
        ONE_SHORT["seats"][1],
    ]
    code = server.table_at(ONE_SHORT | {"seats": seats}, [ann, bob])
    ann.play(code, "discard G12")
    path = decision(left(code, ann, bob))
    groups = ann.get(f"{path}?lay=R1+R5+Y1+B5+W+G5")["offers"]["lay"]["groups"]
    assert sorted(sorted(each["cards"]) for each in groups) == [
        ["B5", "G5", "R5"],
        ["R1", "W", "Y1"],
    ]
    assert refusal(ann.call("GET", f"{path}?lay=R2+R5")) == (422, "not-in-hand")


def test_a_tried_move_gets_a_verdict_and_changes_nothing(server, ann, bob):
    code = wild_thrown(server, ann, bob)
    before = review(ann, code), ann.table(code)["rev"]
    better = before[0]["seats"][0]["mistakes"][0]["better"]
    assert verdict(ann, code, move=better).json()["grade"] == "best"
    assert verdict(ann, code).json()["grade"] == "worse"
    assert (review(ann, code), ann.table(code)["rev"]) == before


def test_what_could_not_have_been_played_is_refused(server, ann, bob):
    code = wild_thrown(server, ann, bob)

    def refused(hand=1, **query):
        return refusal(verdict(ann, code, hand, **query))

    assert refused(move="discard B1") == (422, "not-in-hand")
    assert refused(move="stop") == refused(move="draw deck") == (422, "wrong-step")
    assert refused(move="discard W", index=2) == (404, "no-such-decision")
    assert refused(move="discard W", index=-1) == (422, "bad-request")
    assert refused(2, move="discard W") == refused("x", move="deal") == (404, "no-such-hand")
    playing = server.game([ann, bob])
    assert refusal(ann.call("GET", decision(playing))) == (409, "not-over")


def test_a_sealed_review_shows_its_player_their_own_seat_alone(serve):
    server = serve(starting_at=opens_at(DATE) - DAY)
    ann, bob = server.player("Ann"), server.player("Bob")
    code = ann.post("/api/daily", date=DATE)["code"]
    moves = []
    while len(set(moves)) < 2:
        moves = [entry["seat"] for entry in act(ann, code)["view"]["log"]]
    own, rivals = (f"{decision(code)}?index={moves.index(seat)}" for seat in (0, 1))
    ann.do(code, "leave")

    review(ann, code)
    notes = dict.fromkeys(["mistakes", "finds", "tips"], (NOTE,))
    store_instead(server, holders=[{"seat": seat, **notes} for seat in (0, 1)])
    mine, rival = review(ann, code)["seats"]
    assert mine["mistakes"] and not mine["sealed"] and rival["sealed"]
    assert rival["mistakes"] == rival["finds"] == rival["tips"] == []
    assert (shown := ann.get(own))["seat"] == 0 and shown["secret"] is None
    tried = verdict(ann, code, index=moves.index(1))
    strangers = [bob.call("GET", path) for path in (own, f"/api/tables/{code}/games/1/review")]
    assert set(map(refusal, [ann.call("GET", rivals), tried, *strangers])) == {(403, "sealed")}

    server.skip(DAY + 1)
    assert review(bob, code)["seats"][1]["mistakes"] and bob.get(rivals)["seat"] == 1
