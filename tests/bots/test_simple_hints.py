"""A beginner's hint is legal, always lays, and says only what is true."""

from itertools import islice
from random import Random

import pytest

from tensteps import Game
from tensteps.bots.hints import simple_hint
from tensteps.game.cards import cards_named
from tensteps.game.finder.search import missing
from tensteps.game.phases import read_phase
from tests.bots.playing import odd_game, random_rules
from tests.game.notation import holding, seat, table

SETS = "set R5 B5 G5 / set R9 B9 G9"


def drawing(cards, discards, down=""):
    return table(seat(cards, down), seat("S"), step="draw", discards=discards.split())


@pytest.mark.parametrize(
    ("game", "move", "sentence"),
    [
        (drawing("R5 B5 G5 R9 B9", "G9"), "draw discard", "It completes your phase!"),
        (drawing("R5 B5 R9 B9", "G1"), "draw deck", "The green 1 does not help your phase."),
        (drawing("R5 B5", "S"), "draw deck", "Nobody may take a Skip from the discards."),
        (drawing("R1", "Y9", SETS), "draw discard", "You can add it to the set of 9s."),
        (holding("R5 B5 R9 B9 G12"), "discard G12", "Your phase does not need it."),
        (holding("R5 B5 S"), "discard S 1", "A Skip makes a rival miss a turn."),
        (
            holding("Y9", down=SETS),
            "hit Y9 0.1",
            "It fits the set of 9s, and it is your last card!",
        ),
        (holding("R1 R12", down=SETS), "discard R12", "You cannot add it to any group."),
    ],
)
def test_a_simple_hint_explains_its_move(game, move, sentence):
    hint = simple_hint(game.view(0))
    assert (hint.move, str(hint.reason)) == (move, sentence)


def hinted(game):
    while (turn := game.view())["step"] not in ("deal", "over"):
        view, legal = game.view(turn["turn"]), game.legal_moves()
        hint = simple_hint(view)
        yield view, legal, hint
        game.play(hint.move)


def test_under_any_rules_it_is_legal_lays_at_once_and_tells_the_truth():
    games = [odd_game(seed) for seed in range(60)]
    games += [Game(random_rules(Random(seed)), 3, seed) for seed in range(20)]
    said = set()
    for game in games:
        for view, legal, hint in islice(hinted(game), 40):
            said.add(hint.reason.id)
            assert str(hint.reason)
            assert hint.move.startswith("lay") == legal[0].startswith("lay")
            if not hint.move.startswith("swap"):
                assert hint.move.startswith("hit") == legal[0].startswith("hit")
            if hint.reason.id == "simple-draw-no-help":
                phase = read_phase(
                    view["rules"]["phases"][view["seats"][view["seat"]]["phase"] - 1]
                )
                held, top = cards_named(view["cards"]), cards_named(view["discards"][-1:])
                assert missing(held + top, phase) == missing(held, phase)
    assert {"simple-lay", "simple-hit", "simple-choose", "simple-draw-no-help"} <= said
