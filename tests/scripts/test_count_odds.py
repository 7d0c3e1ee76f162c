"""`tests/game/finder/test_finder.py` checks the same counts against the engine, on random deals."""

from math import comb

import pytest

from scripts import count_odds


@pytest.mark.slow
def test_the_published_odds_are_what_the_script_counts():
    assert count_odds.FILE.read_text("utf-8") == count_odds.odds_file()


def test_a_phase_of_one_group_is_counted_as_a_formula_says():
    # One of the four colours, and ten of its 24 cards and the 8 wilds.
    assert count_odds.hands_holding("colour 10") == 4 * comb(24 + 8, 10)
    # One of the twelve numbers, and ten of its 8 cards and the 8 wilds.
    assert count_odds.hands_holding("set 10") == 12 * comb(8 + 8, 10)


def test_a_phase_that_needs_both_numbers_and_colours_is_refused():
    with pytest.raises(ValueError, match="only sets and runs"):
        count_odds.hands_holding("set 3 + colour 4")
