"""The weights are fitted in a C copy of the expert, which must measure what the expert does."""

import shutil
from collections import defaultdict

import numpy as np
import pytest

from bench.bots.priors import PRIORS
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


@pytest.mark.parametrize(("rules", "players"), [({}, 2), ({"preset": "family", "hit_from": 3}, 4)])
@pytest.mark.slow
def test_the_simulator_measures_the_same_features_in_the_same_situation(simulator, rules, players):
    model, agrees = simulator.PackedModel(load()), defaultdict(list)
    for view in turns(Game(rules, players, seed=5), hands=5):
        obs = read_view(view)
        if view["step"] == "deal" or obs.just_taken or not (choice := first_choice(obs)):
            continue
        theirs = simulator.ffi.new("Choice *")
        simulator.lib.first_choice(simulator.table_of(obs, model), view["step"] != "draw", theirs)
        assert list(choice.features) == list(PRIORS[choice.question])
        rows = np.array([list(row)[: len(choice.features)] for row in theirs.features])
        best = np.array(list(choice.features.values())).T[load().best(choice)]
        has_option = np.isclose(rows, best, atol=1e-3).all(axis=1).any()
        stands_alike = np.allclose(list(theirs.situation), choice.situation, atol=1e-3)
        agrees[choice.question].append(has_option and stands_alike)
    assert set(agrees["drawing"]) == set(agrees["before-laying"]) == {True}
    # Where several lays shed equally many cards, the two may list different ones.
    assert np.mean(agrees["going-out"]) > 0.85
