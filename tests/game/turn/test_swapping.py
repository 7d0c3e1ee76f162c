import pytest

from tests.game.notation import after, each, groups, refusal, refused, seat, table

SWAP = {"swap": True}


def beside(down, cards, **rules):
    """Seat 0 has drawn and is not down. Seat 1 has laid these groups."""
    return table(seat(cards), seat("S", down), rules=SWAP | rules)


@pytest.mark.parametrize(
    ("down", "card", "swapped"),
    [
        ("set W R5 W", "B5", "B5 R5 W"),
        ("run W R4 W W", "B5", "W R4 B5 W"),
        ("run W W R4 W", "B2", "B2 W R4 W"),
        ("colour R1 W W", "R9", "R1 R9 W"),
        ("colour-run G3 W G5", "G4", "G3 G4 G5"),
        ("parity W R2 W", "Y8", "Y8 R2 W"),
        ("colour-parity B1 W", "B7", "B1 B7"),
    ],
)
def test_a_card_takes_the_place_of_the_first_wild_that_stands_for_it(down, card, swapped):
    game = beside(down, f"{card} S")
    assert game.legal_moves()[0] == f"swap {card} 1.0"
    position = after(game, f"swap {card} 1.0")
    assert (groups(position, 1), each(position, "cards")[0]) == (swapped, ["S", "W"])
    assert game.view()["log"] == [{"seat": 0, "move": f"swap {card} 1.0"}]


@pytest.mark.parametrize(
    ("down", "card"),
    [
        ("run W R4 B5", "G6"),  # The wild is a 3, and stays one.
        ("colour-run G3 W G5", "R4"),
        ("colour-parity B1 W", "B8"),
        ("set R5 B5 G5", "Y5"),
        ("colour R1 W", "W"),
        ("colour R1 W", "S"),
    ],
)
def test_no_other_card_is_swapped(down, card):
    game = beside(down, f"{card} Y1")
    assert refusal(game, f"swap {card} 1.0") == "does-not-fit"
    assert not any(move.startswith("swap") for move in game.legal_moves())


def test_a_refusal_says_what_the_wilds_stand_for():
    said = "To take a wild from that run you need a 3 or a 6, not the red 9."
    assert str(refused(beside("run W R4 B5 W", "R9"), "swap R9 1.0")) == said


def test_a_swapped_wild_can_complete_the_phase_in_the_same_turn():
    game = beside("set R8 W G8", "Y8 R2 B2 R3 B3 G3 Y1")
    assert "lay" not in game.legal_moves()[0]
    assert groups(after(game, "swap Y8 1.0", "lay R2 B2 W / R3 B3 G3")) == "R2 B2 W / R3 B3 G3"


def test_hit_from_limits_swaps_to_ones_own_groups():
    game = table(seat("Y8 Y2", "set R2 W"), seat("S", "set R8 W"), rules=SWAP | {"hit_from": 2})
    assert refusal(game, "swap Y8 1.0") == "own-groups-only"
    assert [move for move in game.legal_moves() if move.startswith("swap")] == ["swap Y2 0.0"]


def test_a_swap_needs_the_card_the_group_and_the_step():
    game = beside("set R8 W", "Y8 R2 B2 R3 B3", phases=["set 2 + set 2"], hit="next-turn")
    assert refusal(game, "swap B8 1.0") == "not-in-hand"
    assert refusal(game, "swap Y8 1.1") == refusal(game, "swap Y8 7.0") == "no-such-group"
    game.play("lay R2 B2 / R3 B3")
    assert refusal(game, "swap Y8 1.0") == "wrong-step"


@pytest.mark.parametrize(("swap", "step"), [(False, "deal"), (True, "draw")])
def test_a_hand_is_not_called_off_while_a_card_could_be_swapped(swap, step):
    mine, theirs = (" ".join(f"{colour}{n}" for n in range(1, 12)) for colour in "RB")
    game = table(
        seat("G1 G2", f"run {mine} W"), seat("G3", f"run {theirs} W"), rules={"swap": swap}
    )
    assert after(game, "discard G1")["step"] == step
