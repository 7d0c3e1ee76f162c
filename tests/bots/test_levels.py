"""What every level promises: legal moves, games that end, and no sight of hidden cards."""

import subprocess
import sys
from copy import deepcopy
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from tensteps import Game
from tensteps.bots.levels import LEVELS, choose
from tensteps.game.dealing import new_game
from tensteps.game.rules import PRESETS, Rules
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tests.bots.playing import move_of, odd_game, random_rules, turns, whole_turn
from tests.game.notation import after, seat, table

each_level = pytest.mark.parametrize("level", LEVELS)

HOUSE_RULES = [
    ({"order": "free", "phases": ["run 7", "colour 7", "set 3 + set 3"]}, 3),
    ({"hit_from": 5, "places": 3, "phases": ["run 8", "colour 7"]}, 6),
    ({"phases": ["parity 8", "colour-parity 5", "colour-run 4 + set 3"]}, 2),
    ({"phases": ["set 2 + run 2 + colour 2 + parity 2 + colour-run 2", "run 10"]}, 2),
    ({"swap": True, "advance": "always", "phases": ["run 7", "colour 7"]}, 3),
    ({"swap": True, "preset": "family", "hit_from": 2, "hands": 2, "head_start": [0, 3]}, 8),
]


@each_level
@pytest.mark.parametrize(("rules", "players"), [({"preset": p}, 2) for p in PRESETS] + HOUSE_RULES)
def test_a_table_of_one_level_plays_legally_to_the_end(level, rules, players):
    game = Game(rules, players, seed=1)
    longest = max(view["turns"] for view in turns(game, level, hands=30))
    assert game.view()["step"] == "over"
    assert longest < 49 * players, "a hand ran until it was called off"


@each_level
def test_a_latecomer_plays_and_a_stopped_hand_is_played_out(level):
    game = table(seat("R1", "set R5 B5 G5 / set R9 B9 G9"), seat("R2"))
    after(game, "discard R1", "join", "deal", "stop")
    assert {view["seat"] for view in turns(game, level)} == {0, 1, 2}
    assert (game.view()["step"], game.view()["hand"]) == ("over", 2)


@each_level
@pytest.mark.slow
def test_any_list_of_phases_is_played_legally(level):
    for seed in range(12):
        random = Random(seed)
        game = Game(random_rules(random), random.randint(2, 8), seed)
        assert len(list(islice(turns(game, level), 40))) > 5


@each_level
@pytest.mark.slow
def test_odd_positions_are_played_legally(level):
    for seed in range(150):
        game = odd_game(seed)
        before = game.position()
        list(islice(turns(game, level), 6))
        assert game.position() != before


def with_hidden_cards_shuffled(state, random):
    rivals = state.left_of(state.turn)
    hidden = [*state.deck, *(card for at in rivals for card in state.seats[at].cards)]
    random.shuffle(hidden)
    for at in rivals:
        state = state.with_seat(at, cards=tuple(hidden.pop() for _ in state.seats[at].cards))
    return replace(state, deck=tuple(hidden), seed=random.randbytes(32))


@each_level
def test_hidden_cards_cannot_change_a_move(level):
    random, state = Random(0), new_game(Rules(order="free", swap=True), 3, bytes(32))
    while state.hand <= 3:
        other = with_hidden_cards_shuffled(state, random)
        assert other.deck != state.deck
        move = choose(level, view_of(state, state.turn), seed=5)
        assert choose(level, view_of(other, state.turn), seed=5) == move
        state = play(state, read_move(move))


@each_level
def test_a_view_stands_alone_whatever_came_before_and_however_the_hand_is_sorted(level):
    views = list(turns(Game(players=3, seed=2), hands=1))
    untouched = deepcopy(views)
    moves = [choose(level, view) for view in views]
    assert views == untouched
    backwards = [choose(level, view | {"cards": view["cards"][::-1]}) for view in views[::-1]]
    assert backwards[::-1] == moves


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_card_that_completes_the_last_phase_is_taken_and_laid(level):
    me = seat("R5 B5 G5 Y5 R5 R9 B9 G1 Y2 B12", phase=10)
    game = table(me, seat("R1 R2"), step="draw", discards=["Y9"])
    draw, lay, *_ = whole_turn(level, game)
    assert (draw, lay.split()[0]) == ("draw discard", "lay")


@each_level
def test_every_level_goes_out_when_it_can(level):
    game = table(seat("W R5 G9", "set B5 G5 Y5 / set R1 B1 G1"), seat("R2 R3"))
    whole_turn(level, game)
    assert game.position()["seats"][0]["cards"] == []


@each_level
def test_a_watcher_has_no_move(level):
    with pytest.raises(ValueError, match="no move to make"):
        choose(level, Game(seed=1).view())


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_skip_falls_on_the_rival_that_is_about_to_go_out(level):
    far = seat("R1 R2 B6 B7", "set R3 B3 G3 / set R4 B4 G4")
    close = seat("Y10", "set B5 G5 Y5 / set Y1 B1 G1")
    game = table(seat("S R9 B9 G9 R11 B11 Y2"), far, close)
    assert move_of(level, game) == "discard S 2"


def test_the_cheap_levels_and_the_hints_module_load_without_numpy():
    program = (
        "import sys, tensteps, tensteps.bots.hints, tensteps.bots.levels as levels\n"
        "game = tensteps.Game(seed=1)\n"
        "for level in 'easy', 'normal': levels.choose(level, game.view(game.view()['turn']))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
