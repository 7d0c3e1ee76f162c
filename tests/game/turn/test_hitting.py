import pytest

from tests.game.notation import after, groups, holding, refusal, refused, seat, table


@pytest.mark.parametrize(
    ("down", "fits", "misfits"),
    [
        ("set W R5 W", "B5 R5 W", "R6 S"),
        ("run W R4 B5", "Y2 Y6 W", "Y3 Y5 Y7 S"),
        ("run R1 B2 G3", "Y4 W", "Y12 S"),
        ("colour G1 W G7", "G7 G12 W", "R7 S"),
        ("colour-run B4 W B6", "B3 B7 W", "R3 R7 B5 S"),
        ("parity R2 B8 W", "G12 Y2 W", "R1 S"),
        ("colour-parity Y1 Y5 W", "Y11 W", "Y2 R1 S"),
    ],
)
def test_a_group_takes_just_the_cards_that_keep_it_one(down, fits, misfits):
    game = holding(f"{fits} {misfits}", down=down)
    listed = {move.split()[1] for move in game.legal_moves() if move.startswith("hit")}
    assert listed == set(fits.split())
    for card in misfits.split():
        assert refusal(game, f"hit {card} 0.0") == "does-not-fit"


@pytest.mark.parametrize(
    ("run", "move", "longer"),
    [
        ("R4 B5 G6", "hit W 0.0", "R4 B5 G6 W"),
        ("R4 B5 G6", "hit W 0.0 low", "W R4 B5 G6"),
        ("R10 B11 G12", "hit W 0.0", "W R10 B11 G12"),
        ("R4 B5 G6", "hit Y3 0.0", "Y3 R4 B5 G6"),
        ("R4 B5 G6", "hit Y3 0.0 low", "Y3 R4 B5 G6"),
    ],
)
def test_a_run_grows_at_either_end_and_a_wild_goes_high_if_it_can(run, move, longer):
    assert groups(after(holding("W Y3 S", down=f"run {run}"), move)) == longer


def test_a_wild_is_listed_for_each_open_end():
    game = holding("W", down="run R4 B5 G6 / run R1 B2 G3 / set R9 B9")
    assert game.legal_moves()[:-1] == [
        "hit W 0.0 high",
        "hit W 0.0 low",
        "hit W 0.1 high",
        "hit W 0.2",
    ]


@pytest.mark.parametrize(
    ("move", "code", "sentence"),
    [
        (
            "hit Y9 0.0",
            "does-not-fit",
            "The yellow 9 does not fit that run (4 to 6). It takes a 3 or a 7.",
        ),
        (
            "hit Y3 0.0 high",
            "does-not-fit",
            "The yellow 3 does not fit the high end of that run (4 to 6). It takes a 3 or a 7.",
        ),
        (
            "hit W 0.1 low",
            "does-not-fit",
            "The wild does not fit the low end of that run (1 to 3). It takes a 4.",
        ),
        ("hit Y9 0.2", "does-not-fit", "The yellow 9 does not fit that set (8 ×2). It takes an 8."),
        ("hit Y7 0.0", "not-in-hand", "You have no yellow 7."),
        ("hit Y3 0.3", "no-such-group", "There is no such group on the table."),
        ("hit Y3 1.0", "no-such-group", "There is no such group on the table."),
        ("hit Y3 9.0", "no-such-group", "There is no such group on the table."),
    ],
)
def test_a_refused_hit_says_why(move, code, sentence):
    error = refused(holding("Y3 Y9 W", down="run R4 B5 G6 / run R1 B2 G3 / set R8 B8"), move)
    assert (error.code, str(error)) == (code, sentence)


def test_a_hit_of_the_last_card_goes_out():
    assert after(holding("G5", down="set R5 B5"), "hit G5 0.0")["step"] == "deal"


@pytest.mark.parametrize("order", ["fixed", "free"])
def test_a_rivals_groups_are_closed_until_enough_phases_are_done(order):
    def having_done(phases):
        mine = seat("G7 W", "set R5 B5", phase=9, done=phases)
        return table(mine, seat("S", "set R7 B7", phase=1), rules={"hit_from": 3, "order": order})

    error = refused(having_done([4]), "hit G7 1.0")
    assert error.code == "own-groups-only"
    assert str(error) == "Until you have done 2 phases, you may add only to your own groups."
    assert having_done([4]).legal_moves() == ["hit W 0.0", "discard G7", "discard W"]
    assert groups(after(having_done([4, 6]), "hit G7 1.0"), seat=1) == "R7 B7 G7"
