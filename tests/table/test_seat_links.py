import pytest

from tensteps.table.seats.seat_links import MOST_TRANSFERS
from tests.positions import opening
from tests.serving import next_frame


def link(host, code, seat):
    return host.do(code, "seat-link", seat=seat)["url"].split("#seat=")[1]


@pytest.mark.usefixtures("either_db")
def test_the_hosts_link_hands_a_seat_to_another_phone_once(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    assert bob.refusal(code, "seat-link", seat=0) == (403, "not-host")
    key = link(ann, code, 1)
    assert ann.refusal(code, "take", key=key) == (409, "seated")
    assert sorted(cat.do(code, "take", key=key)["view"]["cards"]) == ["B3", "G7", "R2"]
    assert bob.table(code)["seat"] is None
    assert bob.refusal(code, "take", key=key) == (403, "bad-link")


@pytest.mark.parametrize("terms", [{"stake": 1}, {"public": True}])
def test_no_seat_is_handed_on_where_strangers_or_chips_are_involved(server, ann, bob, terms):
    code = server.table_at(opening(2), [ann, bob], **terms)
    assert ann.refusal(code, "seat-link", seat=1) == (403, "not-friendly")


def test_a_connected_owner_is_asked_and_can_say_no(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    key = link(ann, code, 1)  # Made while Bob was away, which must not matter.
    with bob.socket(code) as owner, cat.socket(code) as asker:
        next_frame(owner), next_frame(asker)
        for _ in range(2):
            answer = cat.call("POST", f"/api/tables/{code}/take", key=key)
            assert answer.status_code == 202
            assert (answer.json()["seat"], answer.json()["view"]["cards"]) == (None, [])
        assert next_frame(owner)["seats_edit"] == {"1": {"asked": True}}
        assert next_frame(asker)["unseated"] == "asking"
        assert server.player().refusal(code, "take", key=key) == (403, "bad-link")
        assert ann.refusal(code, "hand-over", agree=True) == (409, "not-asked")

        assert bob.do(code, "hand-over", agree=False)["seat"] == 1
        assert next_frame(asker)["unseated"] is None
    assert cat.refusal(code, "take", key=key) == (403, "bad-link")


@pytest.mark.usefixtures("either_db")
def test_an_owners_yes_moves_the_seat_and_the_table_is_told(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    with bob.socket(code) as owner:
        next_frame(owner)
        cat.do(code, "take", key=link(ann, code, 1))
    server.restart()
    gone = bob.do(code, "hand-over", agree=True)
    assert (gone["seat"], gone["unseated"], gone["view"]["cards"]) == (None, "moved", [])
    assert sorted(cat.table(code)["view"]["cards"]) == ["B3", "G7", "R2"]
    assert [seat["times_moved"] for seat in ann.table(code)["seats"]] == [0, 1]


def test_a_page_left_open_at_home_holds_a_seat_only_until_it_is_covered(serve):
    server = serve(ai_delay=600)
    ann, bob, phone = (server.player() for _ in range(3))
    code = server.table_at(opening(2, turn=1), [ann, bob])
    key = link(ann, code, 1)
    with bob.socket(code) as forgotten:
        next_frame(forgotten)
        assert phone.do(code, "take", key=key)["seat"] is None
        server.skip(121)
        ann.do(code, "cover")
        assert phone.do(code, "take", key=key)["seat"] == 1


def test_nobody_sees_two_hands_of_one_game(server, ann, bob, cat):
    code = server.table_at(opening(3), [ann, bob, cat])
    server.player().do(code, "take", key=link(ann, code, 1))
    assert bob.refusal(code, "take", key=link(ann, code, 2)) == (409, "seated")
    assert bob.do(code, "take", key=link(ann, code, 1))["seat"] == 1


def test_a_seat_moves_only_so_often(server, ann, bob, cat):
    code = server.table_at(opening(2), [ann, bob])
    for player in [cat, bob] * (MOST_TRANSFERS // 2):
        player.do(code, "take", key=link(ann, code, 1))
    assert ann.refusal(code, "seat-link", seat=1) == (409, "moved-too-often")
