"""The weights are fitted in a C copy of the expert, which must measure what the expert does."""

import shutil
from collections import defaultdict

import numpy as np
import pytest

from bench.bots.feature_names import FEATURE_NAMES
from tensteps import Game
from tensteps.bots.expert.model import load
from tensteps.bots.expert.player import Expert
from tensteps.bots.observation import read_view
from tests.bots.playing import turns


@pytest.fixture
def simulator(monkeypatch):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    monkeypatch.setenv("CFLAGS", "-O0")
    from bench.bots import simulator

    return simulator


def first_choice(obs):
    choices = []
    Expert(load(), lambda model, choice: choices.append(choice) or 0).moves(obs)
    return choices[0] if choices else None


MIXED = ["colour-run 4 + set 3", "set 3 + colour 4", "set 2 + set 2 + run 3"]


@pytest.mark.parametrize(
    ("rules", "players", "hands"),
    [({}, 2, 5), ({"preset": "family", "hit_from": 3}, 4, 3), ({"phases": MIXED}, 3, 3)],
)
@pytest.mark.slow
def test_the_simulator_measures_and_values_options_alike(simulator, rules, players, hands):
    model, agrees = simulator.PackedModel(load()), defaultdict(list)
    for view in turns(Game(rules, players, seed=5), hands=hands):
        obs = read_view(view)
        if view["step"] == "deal" or obs.just_taken or not (choice := first_choice(obs)):
            continue
        theirs, values = simulator.ffi.new("Choice *"), simulator.ffi.new("float[]", 64)
        table = simulator.table_of(obs, model)
        simulator.lib.first_choice(table, view["step"] != "draw", theirs, values)
        assert list(choice.features) == FEATURE_NAMES[choice.question]
        rows = [list(row)[: len(choice.features)] for row in theirs.features]
        ours = np.array([*choice.features.values(), load().values(choice)]).T[load().best(choice)]
        has_option = np.isclose(np.c_[rows, list(values)], ours, atol=1e-3).all(axis=1).any()
        stands_alike = np.allclose(list(theirs.situation), choice.situation, atol=1e-3)
        agrees[choice.question].append(has_option and stands_alike)
    assert set(agrees["drawing"]) == set(agrees["before-laying"]) == {True}
    # Where several lays shed equally many cards, the two may list different ones.
    assert np.mean(agrees["going-out"]) > 0.85
