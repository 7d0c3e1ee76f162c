"""Seats that begin above the first phase: by a head start, or by joining late."""

import pytest

from tensteps import Game, InvalidPosition, InvalidRules
from tests.game.notation import after, each, refusal, seat, table


def test_a_head_start_has_the_lowest_phases_done():
    position = Game({"head_start": [0, 3]}, players=3).position()
    assert (each(position, "phase"), each(position, "done")) == ([1, 4, 1], [[], [1, 2, 3], []])
    assert position["rules"]["head_start"] == [0, 3]


def test_in_free_order_a_seat_with_a_head_start_chooses_among_the_rest():
    game = Game({"head_start": [8, 8], "order": "free"})
    assert game.legal_moves() == ["choose 9", "choose 10"]


def test_new_options_at_their_defaults_are_not_shown():
    usual = {"hands": None, "advance": "lay", "swap": False, "head_start": [0, 0]}
    assert Game(usual, seed=1).position() == Game(seed=1).position()


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"head_start": [10]}, r"head_start\[0\]"),
        ({"head_start": [0, -1]}, r"head_start\[1\]"),
        ({"head_start": [True]}, r"head_start\[0\]"),
        ({"head_start": [1, 0, 0]}, r"head_start\[2\]"),
        ({"head_start": 1}, "head_start"),
        ({"head_start": [1], "advance": "always"}, "advance"),
        ({"order": "free", "advance": "always"}, "advance"),
        ({"preset": "family", "advance": "always"}, "advance"),
        ({"places": 3, "advance": "always"}, "advance"),
        ({"hands": 0}, "hands"),
        ({"hands": 100}, "hands"),
        ({"hands": True}, "hands"),
        ({"swap": 1}, "swap"),
    ],
)
def test_rules_that_two_cannot_play_name_the_field(rules, field):
    with pytest.raises(InvalidRules, match=rf"^rules\.{field}: "):
        Game(rules, players=2)


def test_a_position_has_no_head_start_for_a_seat_that_it_lacks():
    with pytest.raises(InvalidPosition, match=r"^position\.rules\.head_start\[2\]: "):
        table(seat("R1"), seat("B1"), rules={"head_start": [0, 0, 1]})


def test_a_latecomer_is_level_with_the_seats_that_are_still_playing():
    seats = seat(place=1, score=400), seat(done=[3, 7], score=20), seat(done=[1, 2, 9], score=70)
    game = table(*seats, rules={"order": "free", "places": 3}, step="deal", turn=2)
    joined = after(game, "join")["seats"][3]
    assert (joined["done"], joined["phase"], joined["score"]) == ([1, 2], None, 70)
    position = after(game, "deal")
    assert position["dealer"] == 2
    assert [len(cards) for cards in each(position, "cards")] == [0, 10, 10, 10]


def test_a_ninth_seat_is_refused():
    game = table(*[seat()] * 7, step="deal")
    game.play("join")
    assert (refusal(game, "join"), game.legal_moves()) == ("table-full", ["deal"])
    assert len(after(game, "deal")["deck"]) == 108 - 81
