"""Whole games between AI players, as records."""

from hashlib import sha256

from tensteps.bots.levels import choose
from tensteps.game.dealing import new_game
from tensteps.game.records.record import Entrant, Hand, Outcome, Record
from tensteps.game.rules import read_rules
from tensteps.game.score_sheet import hand_result
from tensteps.game.shuffle import seed_from
from tensteps.game.state import Played
from tensteps.game.turn.moves import Deal, read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of


def normal(state):
    return choose("normal", view_of(state, state.turn))


def recorded(seed, rules=(), names=("Ann", "Bob"), player=normal, most_moves=-1):
    """The humans all leave after `most_moves` moves, not counting deals."""
    secret = sha256(str(seed).encode()).digest()
    nonces = [bytes([seat]) * 16 if seat % 2 == 0 else b"" for seat in range(len(names))]
    state = new_game(read_rules(dict(rules)), len(names), seed_from(secret, nonces))
    hands = []
    while True:
        dealt, moves = state, []
        while state.in_hand and most_moves:
            before, most_moves = state, most_moves - 1
            moves.append(Played(state.turn, player(state)))
            state = play(state, read_move(moves[-1].move))
        hands.append(
            Hand(dealt, tuple(moves), None if state.in_hand else hand_result(before, state))
        )
        if state.step == "over" or not most_moves:
            break
        state = play(state, Deal())
    left = state.step != "over"
    entrants = [Entrant(n, "human", left, nonce) for n, nonce in zip(names, nonces, strict=True)]
    outcomes = [Outcome(seat.place, len(seat.done), seat.score) for seat in state.seats]
    when = "2026-12-25 09:30 UTC"
    return Record("ACDEFH", 1, when, secret, tuple(entrants), tuple(hands), tuple(outcomes))
