"""Games that end before anyone has finished: at a number of hands, or by a stop."""

import pytest

from tensteps import Game, InvalidPosition
from tensteps.game.position import read_position
from tensteps.game.score_sheet import decided_by, ended_early
from tests.game.notation import after, each, refusal, seat, table

DOWN = "set R8 B8 G8 / set R2 B2 G2"


def going_out(*rivals, phase=1, **fields):
    """Seat 0 is down, and goes out by `discard Y1`."""
    return table(seat("Y1", DOWN, phase=phase), *rivals, **fields)


def ending(position):
    state = read_position(position, b"")
    return ended_early(state), decided_by(state, [])


def test_a_hand_before_the_limit_is_not_the_last():
    assert after(going_out(seat("B1"), rules={"hands": 2}), "discard Y1")["step"] == "deal"


def test_at_the_limit_phases_rank_before_points():
    game = going_out(seat("W", phase=3), seat("B1", phase=2), rules={"hands": 1})
    position = after(game, "discard Y1")
    assert (each(position, "place"), ending(position)) == ([2, 1, 3], ("hands", "most-phases"))


def test_under_lowest_score_points_rank_first_however_the_game_ends():
    game = going_out(seat("B1", phase=9), rules={"winner": "lowest-score"})
    position = after(game, "stop", "discard Y1")
    assert (each(position, "place"), ending(position)) == ([1, 2], ("stop", "lowest-score"))


def test_a_tie_at_the_limit_is_played_off_and_a_tie_after_a_stop_is_shared():
    def tied(**rules):
        seats = seat("Y1", DOWN, score=5), seat("B1", phase=2), seat("B2")
        return table(*seats, rules={"tie": "playoff"} | rules)

    game = tied(hands=1)
    position = after(game, "discard Y1")
    assert (position["playoff"], each(position, "place")) == (True, [None, None, 3])
    assert refusal(game, "stop") == refusal(game, "join") == "wrong-step"
    game.play("deal")
    assert refusal(game, "stop") == "wrong-step"
    assert each(after(tied(), "stop", "discard Y1"), "place") == [1, 1, 3]


def test_a_stop_places_the_rest_below_those_who_have_finished():
    seats = seat(place=1, score=300, done=[*range(1, 11)]), seat(phase=4, score=9), seat(phase=4)
    position = after(table(*seats, rules={"places": 3}, step="deal", turn=1), "stop")
    assert (each(position, "place"), position["step"]) == ([1, 3, 2], "over")


def test_the_last_hand_ends_a_game_of_three_places_with_one_finisher():
    game = going_out(seat("B1"), seat("W"), seat("S"), phase=10, rules={"places": 3, "hands": 1})
    assert each(after(game, "discard Y1"), "place") == [1, 2, 4, 3]


def test_a_game_that_is_won_in_its_last_hand_did_not_end_early():
    position = after(going_out(seat("B1"), phase=10), "stop", "discard Y1")
    assert ending(position) == (None, "first-to-finish")


def test_a_stop_shows_only_as_stopping_and_a_second_changes_nothing():
    game = Game(seed=1)
    before, moves = game.view(0), game.legal_moves()
    assert "stopping" not in before
    position = after(game, "stop")
    assert game.view(0) == before | {"stopping": True}
    assert (after(game, "stop"), game.legal_moves()) == (position, moves)
    assert Game.from_position(position).position() == position


@pytest.mark.parametrize("fields", [{"step": "deal"}, {"playoff": True}])
def test_no_position_is_stopping_where_a_stop_cannot_be_pending(fields):
    with pytest.raises(InvalidPosition, match=r"^position\.stopping: "):
        table(seat("R1"), seat("B1"), stopping=True, **fields)


def test_no_position_awaits_a_deal_after_the_last_of_its_hands():
    with pytest.raises(InvalidPosition, match=r"^position\.step: "):
        table(seat("R1"), seat("B1"), step="deal", hand=2, rules={"hands": 2})


def test_where_everyone_moves_on_a_seat_that_did_not_lay_climbs_and_pays():
    position = after(going_out(seat("W B1"), rules={"advance": "always"}), "discard Y1")
    assert (each(position, "phase"), each(position, "score")) == ([2, 2], [0, 30])
