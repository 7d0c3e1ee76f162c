from statistics import mean

import pytest

from bench.difficulty import measure
from tensteps.game.lists import LISTS
from tensteps.game.rules import MOST_PHASES, read_rules
from tensteps.game.stats.difficulty import MEASURED
from tensteps.game.surprise import surprise_list

OUR_OWN = [name for name in LISTS if name not in ("standard", "masters")]


def rises(figures):
    return list(figures) == sorted(set(figures))


def kinds_in(name):
    return {group.split()[0] for phase in LISTS[name] for group in phase.split(" + ")}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_written_as_a_table_stores_it(name):
    assert read_rules({"phases": LISTS[name]}).phases == LISTS[name]


def test_just_the_listed_phases_are_measured():
    assert MEASURED.keys() == {phase for phases in LISTS.values() for phase in phases}


@pytest.mark.parametrize("name", OUR_OWN)
def test_each_phase_of_a_list_of_ours_is_harder_than_the_one_before(name):
    assert rises([MEASURED[phase] for phase in LISTS[name]])


def test_each_list_is_harder_than_the_one_before():
    assert rises([mean(map(MEASURED.get, phases)) for phases in LISTS.values()])


def test_the_lists_have_the_character_that_their_names_promise():
    assert kinds_in("runs") == {"run"}
    assert kinds_in("colours") == {"colour", "colour-run"}
    assert all("parity" in phase for phase in LISTS["odds-and-evens"])
    assert len(LISTS["twenty"]) == 20


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["run 4", "colour 6", "set 4 + run 5"])
def test_a_phase_is_still_as_hard_as_it_was_measured(phase):
    assert measure(phase, hands=100).turns_to_lay == pytest.approx(MEASURED[phase], rel=0.2)


@pytest.mark.parametrize("count", range(1, MOST_PHASES + 1))
def test_a_surprise_has_the_length_asked_for_and_rises(count):
    drawn = {surprise_list(count, bytes([seed])) for seed in range(20)}
    assert len(drawn) > 10
    for phases in drawn:
        assert len(phases) == count
        assert rises([MEASURED[phase] for phase in phases])
