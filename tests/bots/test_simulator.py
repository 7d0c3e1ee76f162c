"""The weights are fitted in a C copy of the expert, which must measure what the expert does."""

import shutil
from collections import defaultdict

import numpy as np
import pytest

from bench.bots.priors import GUESSES
from tensteps import Game
from tensteps.bots.expert.card_vectors import AT, counts
from tensteps.bots.expert.estimates import FADING
from tensteps.bots.expert.hand_value import stakes_of
from tensteps.bots.expert.model import load
from tensteps.bots.expert.player import Expert
from tensteps.bots.history import trails
from tensteps.bots.observation import read_view
from tensteps.game.cards import WILD, cards_named
from tests.bots.playing import turns


@pytest.fixture
def copy(monkeypatch):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    monkeypatch.setenv("CFLAGS", "-O0")
    from bench.bots import simulator

    return simulator


def table_of(sight, copy, brain):
    view, discards = sight.view, cards_named(sight.view["discards"])
    table = copy.new_table(sight.rules, len(view["seats"]))
    table.turn, table.turns, table.deck = sight.seat, view["turns"], view["deck"]
    table.discards, table.discard = len(discards), [AT[card] for card in discards]
    laid = counts(card for group in sight.table.values() for card in group.cards)
    table.laid = laid.astype(int).tolist()
    for at, (shown, trail) in enumerate(zip(view["seats"], trails(sight), strict=True)):
        seat, done = table.seat[at], len(shown["done"])
        copy.take_seat(seat, sight.rules, done, stakes_of(sight), brain, copy.yard.BEST)
        cards = sight.cards if at == sight.seat else [WILD] * shown["cards"]
        seat.cards, seat.skipped = counts(cards).astype(int).tolist(), shown["skipped"]
        groups = [copy.group(g.kind, g.slots) for place, g in sight.table.items() if place[0] == at]
        seat.groups, seat.group = len(groups), groups
        rows = [counts(seen, fade) for seen in (trail.thrown, trail.passed) for fade in (1, FADING)]
        seat.trail = (counts(trail.holds).tolist(), *(row.tolist() for row in rows), trail.taken)
    return table


def first_choice(sight):
    choices = []
    Expert(load(), lambda brain, choice: choices.append(choice) or 0).moves(sight)
    return choices[0] if choices else None


@pytest.mark.parametrize(("rules", "players"), [({}, 2), ({"preset": "family", "hit_from": 3}, 4)])
def test_the_yard_measures_the_same_traits_in_the_same_situation(copy, rules, players):
    brain, agrees = copy.PackedBrain(load()), defaultdict(list)
    for view in turns(Game(rules, players, seed=5), hands=5):
        sight = read_view(view)
        if view["step"] == "deal" or sight.just_taken or not (choice := first_choice(sight)):
            continue
        theirs = copy.ffi.new("Choice *")
        copy.yard.first_choice(table_of(sight, copy, brain), view["step"] != "draw", theirs)
        assert list(choice.traits) == list(GUESSES[choice.question])
        rows = np.array([list(row)[: len(choice.traits)] for row in theirs.traits])
        best = np.array(list(choice.traits.values())).T[load().best(choice)]
        has_option = np.isclose(rows, best, atol=1e-3).all(axis=1).any()
        stands_alike = np.allclose(list(theirs.situation), choice.situation, atol=1e-3)
        agrees[choice.question].append(has_option and stands_alike)
    assert set(agrees["drawing"]) == set(agrees["building"]) == {True}
    # Where several lays shed equally many cards, the two may list different ones.
    assert np.mean(agrees["shedding"]) > 0.85
