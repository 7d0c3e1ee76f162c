import pytest

from tensteps.game.turn.moves import read_move
from tests.game.notation import holding, refusal, refused, seat, table


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" DEAL\n", "deal"),
        ("Choose 04", "choose 4"),
        ("draw\tDeck", "draw deck"),
        ("LAY r3 b3  w/g7 g8 W r10", "lay R3 B3 W / G7 G8 W R10"),
        ("hit r9 2 . 1", "hit R9 2.1"),
        ("hit w 2.1 LOW", "hit W 2.1 low"),
        ("discard s 2", "discard S 2"),
    ],
)
def test_a_move_is_read_in_any_case_and_spacing(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize(
    "move",
    [
        *("", "pass", "deal me", "draw", "draw pile", "choose", "choose four", "choose ٤"),
        *("lay", "lay R5 /", "lay R5 // B5", "lay R5 P5", "hit R5", "hit R5 1", "hit R5 0.0 up"),
        *("hit R5 -1.0", "discard", "discard R0", "discard R13", "discard S 1 2"),
        pytest.param("discard R5" + " " * 500, id="too long"),
        *(None, 5, b"discard R5", ["discard", "R5"]),
    ],
)
def test_an_unreadable_move_is_refused(move):
    assert refusal(holding("R5 B5 S"), move) == "bad-move"


def test_an_unreadable_move_is_shown_how_to_write_it():
    sentence = "Write that move like 'hit R9 2.1' or 'hit W 2.1 low'."
    assert str(refused(holding("R5"), "hit R5")) == sentence


@pytest.mark.parametrize("move", ["pass", "trade R5 1.0", "deal 2", "dealt", ""])
def test_an_unknown_move_between_hands_does_not_deal(move):
    assert refusal(table(seat("R5"), seat(), step="deal"), move) == "bad-move"


MOVES_BY_STEP = {
    "choose": ["choose 1"],
    "draw": ["draw deck", "draw discard"],
    "play": ["lay R5 B5", "hit R5 0.0", "discard R5"],
    "discard": ["discard R5"],
    "deal": ["deal"],
    "over": [],
}


@pytest.mark.parametrize("step", MOVES_BY_STEP)
def test_each_step_refuses_the_moves_of_the_others(step):
    game = table(seat("R5 B5"), seat(), step=step, rules={"order": "free"})
    others = {move for moves in MOVES_BY_STEP.values() for move in moves} - {*MOVES_BY_STEP[step]}
    assert {refusal(game, move) for move in others} == {"wrong-step"}


@pytest.mark.parametrize(
    ("down", "move", "code"),
    [
        ("", "choose four", "bad-move"),
        ("", "choose 99", "wrong-step"),
        ("set R9 B9", "lay Y1 Y2", "already-down"),
        ("", "hit Y1 5.5", "not-down"),
        ("", "lay Y1 Y2", "not-in-hand"),
        ("set R9 B9", "hit Y1 5.5", "not-in-hand"),
        ("", "discard S 0", "not-in-hand"),
        ("set R9 B9", "hit R5 1.5", "no-such-group"),
        ("set R9 B9", "hit R5 1.0", "own-groups-only"),
    ],
)
def test_a_move_with_several_faults_is_refused_for_the_most_basic(down, move, code):
    game = table(seat("R5 B5", down), seat("G1", "set R7 B7"), rules={"hit_from": 5})
    assert refusal(game, move) == code
