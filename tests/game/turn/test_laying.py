import pytest

from tensteps import IllegalMove
from tensteps.game.cards import names
from tensteps.game.phases import read_phase
from tensteps.game.turn.laying import split
from tests.game.notation import after, groups, hand, holding, refusal, refused


def about_to_lay(cards, phase, **rules):
    return holding(cards.replace("/", "") + " S", phase, **rules)


@pytest.mark.parametrize(
    ("phase", "cards"),
    [
        ("set 3", "R5 R5 W"),
        ("set 3", "W W B12"),
        ("set 3", "R5 B5 G5 Y5 W"),
        ("set 2 + set 2", "R5 B5 / G5 Y5"),
        ("run 4", "W R4 B5 G6"),
        ("run 4", "W W W R12"),
        ("run 4", "R1 B2 G3 Y4 W R6"),
        ("colour 3", "G1 G1 G12"),
        ("colour-run 3", "Y10 W Y12"),
        ("parity 3", "R1 B11 W"),
        ("parity 3", "R2 B2 G12"),
        ("colour-parity 3", "B3 W B9"),
    ],
)
def test_a_good_group_lies_as_it_was_written(phase, cards):
    assert groups(after(about_to_lay(cards, phase), f"lay {cards}")) == cards


@pytest.mark.parametrize(
    ("written", "laid"),
    [
        ("G6 B5 R4 Y3", "Y3 R4 B5 G6"),
        ("R4 G6 W W", "R4 W G6 W"),
        ("G6 R4 B5 W", "R4 B5 G6 W"),
        ("R11 B12 W W", "W W R11 B12"),
        ("B11 R10 W W", "W R10 B11 W"),
        ("W R1 B2 G3", "R1 B2 G3 W"),
    ],
)
def test_otherwise_a_run_is_sorted_and_wilds_go_in_gaps_then_above_then_below(written, laid):
    assert groups(after(about_to_lay(written, "run 4"), f"lay {written}")) == laid


def test_groups_lie_in_the_order_of_the_phase_whichever_they_could_each_be():
    cards = "R5 R6 W / B1 B9 B9 / G5 W"
    laid = after(about_to_lay(cards, "set 2 + colour 3 + run 3"), f"lay {cards}")
    assert groups(laid) == "G5 W / B1 B9 B9 / R5 R6 W"


@pytest.mark.parametrize(
    ("phase", "cards", "sentence"),
    [
        ("run 4", "R4 B5 G7", "That run needs a 6."),
        ("run 4", "R3 B4 G5", "That run needs a 2 or a 6."),
        ("run 4", "R1 B2 G3", "That run needs a 4."),
        ("run 4", "R3 W G6", "That run needs a 4 or a 5."),
        ("run 4", "R3 B4 G5 Y11", "That run needs a 2 or a 6, not the yellow 11."),
        ("run 4", "R10 B11 G12 Y1", "That run needs a 9, not the yellow 1."),
        ("run 4", "R7 G10", "That run needs an 8 and a 9."),
        ("colour-run 3", "R3 R4 B5", "That run needs a red 2 or a red 5, not the blue 5."),
        ("set 3", "R8 B8", "That set needs an 8."),
        ("set 4", "R8 B8 G1 Y2", "That set needs 2 more 8s, not the green 1 or yellow 2."),
        ("colour 3", "R1 R5 B5", "That group needs a red card, not the blue 5."),
        ("parity 3", "R1 B5 G6", "That group needs an odd card, not the green 6."),
        ("colour-parity 3", "R2 R6 R7", "That group needs an even red card, not the red 7."),
        ("set 3", "R5 B5 S", "A Skip cannot be part of a group."),
        ("set 3", "W W W", "Every group needs at least one card that is not wild."),
        ("set 3 + run 4", "R1 B2 G4 / R9 B9 G9", "That run needs a 3."),
        (
            "set 3 + set 3",
            "R5 B5 G5",
            "Your phase is 2 sets of 3. Lay all of it at once, as 2 groups.",
        ),
        ("run 4", "R1 R2 R3 R4 R5 W W W W W W W W", "A run has at most 12 cards."),
    ],
)
def test_a_refused_lay_says_what_is_wrong_with_these_cards(phase, cards, sentence):
    error = refused(about_to_lay(cards, phase), f"lay {cards}")
    assert (error.code, str(error)) == ("not-the-phase", sentence)


def test_a_lay_needs_every_copy_that_it_names():
    error = refused(holding("R5 B5 S", "set 3"), "lay R5 R5 B5")
    assert (error.code, str(error)) == ("not-in-hand", "You have only 1 red 5.")


def test_when_hits_wait_a_turn_the_lay_has_exact_sizes_and_only_a_discard_follows():
    game = holding("R5 B5 G5 Y5 R1", "set 3", hit="next-turn")
    sentence = "At this table that set is laid with exactly 3 cards."
    assert str(refused(game, "lay R5 B5 G5 Y5")) == sentence
    game.play("lay R5 B5 G5")
    assert game.legal_moves() == ["discard Y5", "discard R1"]
    assert refusal(game, "hit Y5 0.0") == "wrong-step"


@pytest.mark.parametrize(
    ("phase", "cards", "laid"),
    [
        ("set 3 + run 4", "B6 R5 Y4 G5 R7 B5 Y5", [[5, 5, 5], [4, 5, 6, 7]]),
        ("set 3 + run 4", "W R9 B9 G9 Y9 R1 R2 R3 R6 W", [[9, 9, 9, 9], [1, 2, 3, 0, 0, 6]]),
        ("run 3", "W R11 W B12 G10", [[0, 0, 10, 11, 12]]),
    ],
)
def test_cards_picked_in_any_order_are_split_into_the_phase(phase, cards, laid):
    made = split(hand(cards), read_phase(phase), exact=False)
    assert [[card.number for card in group.cards] for group in made] == laid


@pytest.mark.parametrize(
    ("cards", "exact", "sentence"),
    [
        ("R9 B9 G9 R3 B4 G5", False, "That run needs a 2 or a 6."),
        ("R9 B9 R1 B2 G3 Y4", False, "That set needs a 9."),
        (
            "R9 B9 G9 R1 B2 G3 Y4 Y12",
            False,
            "The yellow 12 has no place in 1 set of 3 + 1 run of 4.",
        ),
        ("R9 B9 G9 R1 B2 G3 Y4 Y5", True, "At this table your phase is laid with exactly 7 cards."),
        ("R9 W W W W W W", False, "Every group needs at least one card that is not wild."),
        ("R9 B9 G9", False, "Your phase is 1 set of 3 + 1 run of 4. Pick the cards for all of it."),
        ("", False, "Your phase is 1 set of 3 + 1 run of 4. Pick the cards for all of it."),
    ],
)
def test_picked_cards_that_are_not_the_phase_are_told_why(cards, exact, sentence):
    with pytest.raises(IllegalMove) as caught:
        split(hand(cards), read_phase("set 3 + run 4"), exact)
    assert (caught.value.code, str(caught.value)) == ("not-the-phase", sentence)


@pytest.mark.parametrize(
    ("phase", "cards", "placements"),
    [
        ("run 4", "Y8 R10 W W", ["W Y8 W R10", "Y8 W R10 W"]),
        ("run 4", "R2 B3 W W", ["W R2 B3 W", "R2 B3 W W"]),
        ("colour-run 3", "R11 W W", ["W W R11", "W R11 W"]),
        ("run 3", "R12 W W", ["W W R12"]),
        ("run 3", "R4 W R6", ["R4 W R6"]),
        ("set 3", "R4 B4 W", ["R4 B4 W"]),
    ],
)
def test_the_outer_wilds_of_a_run_may_lie_at_either_end_with_room(phase, cards, placements):
    (group,) = split(hand(cards), read_phase(phase), exact=False)
    assert [" ".join(names(each.cards)) for each in group.placements()] == placements
    for row in placements:
        assert groups(after(about_to_lay(cards, phase), f"lay {row}")) == row
