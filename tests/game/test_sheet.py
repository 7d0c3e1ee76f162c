import pytest

from tensteps.game.position import read_position
from tensteps.game.score_sheet import HandResult, SeatResult, decided_by, hand_result
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play
from tests.game.notation import seat


def line(move, *seats, **fields):
    before = read_position({"step": "play", "seats": seats, **fields}, seed=b"")
    return hand_result(before, play(before, read_move(move)))


def test_the_sheet_has_each_seats_phase_and_points_and_a_blank_for_one_that_sat_out():
    seats = seat("R1", "set R5 B5", phase=3, score=20), seat("W B10", score=5), seat(place=1)
    result = line("discard R1", *seats, hand=4, rules={"places": 3})
    assert (result.hand, result.out, result.playoff) == (4, 0, False)
    assert result.seats == (
        SeatResult(phase=3, laid=True, climbed=True, points=0, score=20),
        SeatResult(phase=1, laid=False, climbed=False, points=35, score=40),
        None,
    )


def test_a_lay_that_goes_out_counts_as_laid_on_the_phase_that_was_chosen():
    seats = seat("B1"), seat("R1 R2 R3 R4 R5 R6 R7", phase=4)
    result = line("lay R1 R2 R3 R4 R5 R6 R7", *seats, turn=1, rules={"order": "free"})
    assert (result.out, result.seats[1]) == (1, SeatResult(4, True, True, 0, 0))


def test_nobody_is_out_when_the_hand_is_called_off():
    assert line("discard R1", seat("R1 R2"), seat("B1"), turns=99).out is None


def test_a_last_phase_that_must_be_played_again_is_laid_but_not_climbed():
    seats = seat("R1", "set R5 B5"), seat("B1", "set R6 B6", phase=10)
    result = line("discard R1", *seats, rules={"finish": "go-out"})
    assert result.seats[1] == SeatResult(phase=10, laid=True, climbed=False, points=5, score=5)


def test_only_the_hand_after_the_tie_is_the_playoff_and_it_costs_no_points():
    seats = seat("R1", "set R5 B5", phase=10, score=5), seat("B1", "set R6 B6", phase=10)
    assert not line("discard R1", *seats, rules={"tie": "playoff"}).playoff
    result = line("discard R1", *seats, rules={"tie": "playoff"}, playoff=True)
    assert (result.playoff, result.out, result.seats[1].points) == (True, 0, 0)


FIRST = seat("R1", "set R5 B5", phase=10, score=5)
LEVEL = seat("B1", "set R6 B6", phase=10)
BEHIND = seat("B1", "set R6 B6", phase=10, score=50)
NOT_DOWN = seat("G1", phase=10, score=50)


@pytest.mark.parametrize(
    ("seats", "fields", "decider"),
    [
        ((FIRST, NOT_DOWN), {}, "first-to-finish"),
        ((FIRST, BEHIND), {}, "points"),
        ((FIRST, LEVEL), {}, None),
        ((FIRST, LEVEL, seat("G1", "set R7 B7", phase=10, score=50)), {}, None),
        ((FIRST, BEHIND), {"rules": {"winner": "lowest-score"}}, "lowest-score"),
        ((FIRST, BEHIND), {"rules": {"tie": "playoff"}, "playoff": True}, "playoff"),
    ],
)
def test_what_decided_first_place(seats, fields, decider):
    before = read_position({"step": "play", "seats": seats, **fields}, seed=b"")
    after = play(before, read_move("discard R1"))
    assert decided_by(after, [hand_result(before, after)]) == decider


def test_points_break_no_tie_between_seats_that_finished_in_different_hands():
    seats = FIRST, NOT_DOWN, seat(place=1, done=list(range(1, 11)))
    before = read_position({"step": "play", "seats": seats, "rules": {"places": 3}}, seed=b"")
    after = play(before, read_move("discard R1"))
    earlier = HandResult(1, False, 2, (SeatResult(10, True, True, 0, 0),) * 3)
    assert decided_by(after, [earlier, hand_result(before, after)]) == "first-to-finish"
