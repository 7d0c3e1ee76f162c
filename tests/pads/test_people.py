"""Who may see and change a pad, how it counts in a club, and how long it is kept."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from tensteps.site.pads import FINISHED_LIFE, UNFINISHED_LIFE
from tensteps.store.pads import writing
from tensteps.web.limits import GUESSES
from tests.pads.notation import Pad, column
from tests.serving import next_frame, refusal

ONE_PHASE = ["set 3"]


def club_of(owner, *others):
    code = owner.post("/api/clubs", name="Fridays")["code"]
    for other in others:
        other.post(f"/api/clubs/{code}/join")
    return code


def standings(member, club):
    rows = member.get(f"/api/clubs/{club}")["standings"]
    return {row["name"]: (row["games"], row["wins"]) for row in rows if row["games"]}


def listed(player, path="/api/me/pads"):
    return [each["code"] for each in player.get(path)["pads"]]


def delete_account(player):
    assert player.call("DELETE", "/api/me").is_success


@pytest.fixture
def club(ann, bob, cat):
    return club_of(ann, bob, cat)


def test_the_maker_and_linked_members_write_and_anyone_follows(server, ann, bob, cat, club):
    pad = Pad.made_by(ann, ["Gran", bob], club)
    with server.watcher.socket_at(f"/api/pads/{pad.code.lower()}/live") as socket:
        next_frame(socket, "changed")
        pad.as_(bob).enter("0L 5")
        next_frame(socket, "changed")
    assert column(pad.as_(server.watcher).look(), "score") == [0, 5]
    assert refusal(pad.as_(server.watcher).put(1, "0L 10")) == (401, "no-player")
    follower = pad.as_(cat)
    for answer in (follower.put(1, "0L 10"), follower.take_back(1)):
        assert refusal(answer) == (403, "not-scorer")
    for action in ("stop", "resume", "rematch"):
        assert follower.refusal(action) == (403, "not-scorer")
    for other in (bob, cat):
        assert refusal(other.call("DELETE", pad.path)) == (403, "not-maker")


def test_an_outsider_learns_neither_the_club_nor_any_id(server, ann, bob, club):
    pad = Pad.made_by(ann, [ann, bob], club)
    assert pad.look()["club"] == {"code": club, "name": "Fridays"}
    secrets = (club, ann.get(f"/api/clubs/{club}")["id"], "Fridays", ann.id, bob.id)
    for outsider in (server.watcher, server.player("Eve")):
        text = outsider.call("GET", pad.path).text
        assert "Bob" in text and not any(secret in text for secret in secrets)


def test_only_members_can_be_linked_and_each_once(server, ann, bob, club):
    eve = server.player("Eve")

    def refusal_to_make(maker, players, **more):
        seats = [{"player": each.id} for each in players]
        return refusal(maker.call("POST", "/api/pads", seats=seats, **more))

    assert refusal_to_make(ann, [ann, eve], club=club) == (422, "bad-player")
    assert refusal_to_make(ann, [bob, bob], club=club) == (422, "bad-player")
    assert refusal_to_make(ann, [ann, bob]) == (422, "bad-player")
    assert refusal_to_make(eve, [ann, bob], club=club) == (403, "not-member")
    assert refusal(eve.call("GET", f"/api/clubs/{club}/pads")) == (403, "not-member")


def test_the_result_counts_in_the_club_as_it_is_corrected(ann, bob, club):
    pad = Pad.made_by(ann, [ann, bob], club, phases=ONE_PHASE)
    assert listed(bob, f"/api/clubs/{club}/pads") == listed(bob) == [pad.code]
    pad.enter("0L 5")
    assert standings(ann, club) == {"Ann": (1, 1), "Bob": (1, 0)}
    assert listed(bob, f"/api/clubs/{club}/pads") == listed(bob) == []
    pad.enter("5 0L")
    pad.do("rematch")
    assert standings(ann, club) == {"Ann": (1, 0), "Bob": (1, 1)}
    pad.take_back(1)
    assert standings(ann, club) == {}
    pad.enter("0L 5")
    ann.call("DELETE", pad.path)
    assert standings(ann, club) == {}


def test_unlinking_takes_the_result_off_a_members_record_for_good(ann, bob, club):
    pad = Pad.made_by(ann, [ann, bob], club, phases=ONE_PHASE)
    pad.enter("5 0L")
    after = pad.as_(bob).do("unlink")
    assert (column(after, "name"), after["may_enter"]) == (["Ann", "Bob"], False)
    pad.enter("10 0L")
    assert standings(ann, club) == {"Ann": (1, 0)}
    Pad(ann, pad.do("rematch")["code"]).enter("0L 5")
    assert standings(ann, club) == {"Ann": (2, 1)}
    assert pad.as_(bob).refusal("unlink") == (403, "not-linked")


def test_one_who_is_removed_from_the_club_can_only_follow(ann, bob, club):
    pad = Pad.made_by(bob, [ann, bob], club, phases=ONE_PHASE)
    pad.enter("0L 5")
    ann.post(f"/api/clubs/{club}/remove", player=bob.id)
    assert refusal(pad.put(1, "5 0L")) == (403, "not-scorer")
    assert refusal(bob.call("DELETE", pad.path)) == (403, "not-maker")
    assert pad.look()["club"] is None
    again = pad.as_(ann).do("rematch")
    assert column(again, "linked") == [True, False]
    assert not Pad(bob, again["code"]).look()["may_enter"]


def test_the_clubs_owner_can_delete_a_false_result(server, ann, bob, cat, club):
    pad = Pad.made_by(bob, [bob, cat], club, phases=ONE_PHASE)
    pad.enter("0L 5")
    may = [pad.as_(each).look()["may_delete"] for each in (ann, bob, cat, server.watcher)]
    assert may == [True, True, False, False]
    assert ann.call("DELETE", pad.path).is_success and standings(ann, club) == {}


def test_a_rename_wakes_the_open_pages_that_show_the_name(server, ann, bob, club):
    pad, table = Pad.made_by(ann, [ann, bob], club), server.waiting_room([ann, bob])
    bob.do(table, "messages", text="Hello")
    topics = {f"club:{ann.get(f'/api/clubs/{club}')['id']}", f"pad:{pad.code}", f"table:{table}"}
    woken = set()
    with ExitStack() as pages:
        for topic in topics:
            pages.enter_context(server.site.node.feeds.following(topic, partial(woken.add, topic)))
        bob.call("PATCH", "/api/me", name="Robert")
    assert woken == topics


def test_a_seat_follows_a_rename_unless_it_was_given_another_name(ann, bob, club):
    seats = [{"name": "Mum", "player": ann.id}, {"name": "Bob", "player": bob.id}]
    pad = Pad(ann, ann.post("/api/pads", seats=seats, club=club)["code"])
    for player in (ann, bob):
        player.call("PATCH", "/api/me", name="Robin")
    assert column(pad.look(), "name") == ["Mum", "Robin"]


def test_a_deleted_account_leaves_no_name_and_the_others_play_on(ann, bob, club):
    pad, own = Pad.made_by(bob, [ann, bob], club, phases=ONE_PHASE), Pad.made_by(bob)
    pad.enter("0L 5")
    delete_account(bob)
    assert column(pad.as_(ann).enter("5 0L"), "name") == ["Ann", "Former player"]
    assert standings(ann, club) == {"Ann": (1, 0)}
    assert "Bob" not in ann.call("GET", f"/api/clubs/{club}/games").text
    assert ann.call("GET", own.path).status_code == 404


def test_a_pad_outlives_its_club(ann):
    club = club_of(ann)
    pad = Pad.made_by(ann, [ann, "Gran"], club, phases=ONE_PHASE)
    pad.enter("0L 5")
    ann.post(f"/api/clubs/{club}/leave")
    assert column(pad.enter("5 0L"), "place") == [2, 1]


def test_unused_pads_go_but_a_clubs_results_stay(server, ann, club):
    unfinished = Pad.made_by(ann, club=club)
    finished, counted = (Pad.made_by(ann, club=each, phases=ONE_PHASE) for each in (None, club))
    for pad in (finished, counted):
        pad.enter("0L 5")

    def left_after(seconds):
        server.skip(seconds)
        server.run(server.site.pads.tidy())
        return [ann.call("GET", pad.path).is_success for pad in (unfinished, finished, counted)]

    assert left_after(UNFINISHED_LIFE - 60) == [True, True, True]
    assert left_after(120) == [False, True, True]
    assert left_after(FINISHED_LIFE - UNFINISHED_LIFE) == [False, False, True]


def test_a_player_has_only_so_many_unfinished_pads(ann, monkeypatch):
    monkeypatch.setattr(writing, "MOST_UNFINISHED", 1)
    pad = Pad.made_by(ann, phases=ONE_PHASE)
    another = ann.call("POST", "/api/pads", seats=[{"name": "A"}, {"name": "B"}])
    assert refusal(another) == (429, "too-many-pads")
    pad.enter("0L 5")
    assert listed(ann) == [] and Pad.made_by(ann).code in listed(ann)


def test_wrong_codes_run_out_but_never_lock_the_maker_out(serve):
    server = serve(limited=True)
    pad = Pad.made_by(server.player())
    for _ in range(2 * GUESSES.burst):
        server.watcher.call("GET", "/api/pads/AAAAAA")
    assert refusal(server.watcher.call("GET", pad.path)) == (429, "too-many")
    assert pad.put(1, "0L 5").is_success


def test_of_two_nodes_entering_one_hand_one_wins_and_both_are_told(serve, postgresql):
    db = postgresql.new_database()
    one, other = serve(db=db), serve(db=db)
    ann, bob = one.player("Ann"), other.player("Bob")
    club = club_of(ann, bob)
    pad = Pad.made_by(ann, [ann, bob], club, phases=ONE_PHASE)
    with bob.socket_at(f"{pad.path}/live") as socket, ThreadPoolExecutor(2) as pool:
        next_frame(socket, "changed")
        pad.enter("5 5")
        next_frame(socket, "changed")
        rev = pad.look()["rev"]
        tries = [(pad, "0L 5"), (pad.as_(bob), "5 0L")]
        statuses = [*pool.map(lambda each: each[0].put(2, each[1], rev=rev).status_code, tries)]
    assert sorted(statuses) == [200, 409]
    wins = {"Ann": (1, int(statuses[0] == 200)), "Bob": (1, int(statuses[1] == 200))}
    assert standings(bob, club) == wins
    delete_account(ann)
    assert column(pad.as_(bob).look(), "name") == ["Former player", "Bob"]


def test_a_right_to_left_name_comes_back_as_it_was_given(ann):
    names = ["שרה", "علي"]
    assert column(Pad.made_by(ann, names).look(), "name") == names
    assert ann.get("/api/me/pads")["pads"][0]["names"] == names
