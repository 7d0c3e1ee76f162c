from statistics import mean

import pytest

from bench.lengths import turns_by_phase
from tensteps.game.rules import LISTS, PLAYERS, Rules
from tensteps.game.stats.lengths import BREAKS, phases_for, round_seconds
from tensteps.text.catalogue import ENGLISH
from tensteps.text.guide import say_option


@pytest.mark.parametrize("seats", PLAYERS)
def test_a_longer_break_has_more_phases(seats):
    counts = [phases_for(minutes, ai=seats - 1) for minutes in BREAKS]
    assert counts == sorted(set(counts))


@pytest.mark.slow
@pytest.mark.parametrize("seats", [min(PLAYERS), max(PLAYERS)])
def test_the_turns_of_a_ten_minute_game_come_to_about_ten_minutes(seats):
    phases = LISTS["standard"][: phases_for(10, ai=seats - 1)]
    games = ([*turns_by_phase(phases, ["normal"] * seats, seed)] for seed in range(1000, 1012))
    turns = mean(game[-1] for game in games)
    assert turns * round_seconds(1, seats - 1) / 60 == pytest.approx(10, rel=0.25)


def test_a_short_game_is_described_as_the_first_standard_phases():
    said = ENGLISH.say(say_option("phases", Rules(phases=LISTS["standard"][:6])))
    assert said == "The first 6 of the ten standard phases."
