"""Hands for the coach to judge."""

from random import Random

from tensteps.bots.levels import choose
from tensteps.game.dealing import new_game
from tensteps.game.records.record import Hand
from tensteps.game.rules import read_rules
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of


def played(game, *moves):
    """The start of a hand, from a prepared position."""
    start = state = game._state
    for move in moves:
        state = play(state, read_move(move))
    return Hand(start, state.log, None)


def hand_between(levels, seed, rules=None, lapses=0.0, turns=40):
    """A share `lapses` of the moves are any legal one."""
    random = Random(seed)
    start = state = new_game(read_rules(rules or {}), len(levels), random.randbytes(32))
    while state.in_hand and state.turns < turns:
        if random.random() < lapses:
            move = random.choice(legal_moves(state))
        else:
            move = choose(levels[state.turn], view_of(state, state.turn), seed)
        state = play(state, read_move(move))
    return Hand(start, state.log, None)
