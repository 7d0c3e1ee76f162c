import random

import pytest

from tensteps.game.cards import SKIP
from tensteps.game.dealing import new_game
from tensteps.game.rules import read_rules
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Discard, read_move
from tensteps.game.turn.play import play, skip_targets
from tensteps.game.turn.skips import MissedTurn, missed_turns


def turned_up(state):
    is_skip = state.discards == (SKIP,)
    return [MissedTurn(None, state.left_of(state.dealer)[0])] if is_skip else []


@pytest.mark.parametrize("skip", ["chosen", "next"])
@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.slow
def test_the_log_gives_the_seats_that_the_rules_made_miss_a_turn(skip, players):
    rules = read_rules({"skip": skip, "phases": ["set 2"], "places": 3})
    chance, seen = random.Random(players), set()
    for seed in range(60):
        state = new_game(rules, players, bytes([seed]))
        expected = turned_up(state)
        while state.step != "over" and state.turns < 40:
            assert missed_turns(state) == expected
            moves = legal_moves(state)
            skips = [move for move in moves if move.startswith("discard S")]
            move, targets = read_move(chance.choice(skips or moves[:2])), skip_targets(state)
            if skips and len(targets) == 1:
                move = Discard(SKIP)  # With one target, it need not be named.
            state = play(state, move)
            if not state.log:
                expected = turned_up(state)
            elif skips and targets and state.in_hand:
                target = targets[0] if move.target is None else move.target
                expected.append(MissedTurn(len(state.log) - 1, target))
            seen |= {each.entry is None for each in expected}
    assert seen == {True, False}
