"""Games between bots, as the hands of a record."""

import json
from collections.abc import Iterator, Sequence

from tensteps.bots.arena import Bot
from tensteps.game.dealing import deal, new_game
from tensteps.game.records.record import Hand
from tensteps.game.rules import Rules, read_rules
from tensteps.game.score_sheet import hand_result
from tensteps.game.shuffle import seed_from
from tensteps.game.turn.moves import read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of


def rules_from(text: str) -> Rules:
    return read_rules(json.loads(text))


def hands_of(rules: Rules, bots: Sequence[Bot], seed: int) -> Iterator[Hand]:
    state = new_game(rules, len(bots), seed_from(f"coach {seed}".encode()))
    while True:
        dealt = state
        while state.in_hand:
            move = bots[state.turn](view_of(state, state.turn), seed)
            state = play(state, read_seat_move(move))
        yield Hand(dealt, state.log, hand_result(dealt, state))
        if state.step == "over":
            return
        state = deal(state)
