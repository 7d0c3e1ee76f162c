"""Whole games between AI players, as records."""

from hashlib import sha256
from itertools import count, starmap

from msgspec.structs import replace

from tensteps.bots.levels import choose
from tensteps.game.dealing import new_game
from tensteps.game.records.record import Entrant, Hand, Outcome, Record, Takeover
from tensteps.game.rules import read_rules
from tensteps.game.score_sheet import hand_result
from tensteps.game.shuffle import seed_from
from tensteps.game.state import Played
from tensteps.game.turn.moves import Deal, Join, Stop, read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of

AFTER = "after"  # In a script, between a hand and the next deal.


def normal(state):
    return choose("normal", view_of(state, state.turn))


def recorded(
    seed,
    rules=(),
    names=("Ann", "Bob"),
    player=normal,
    most_moves=-1,
    script=(),
    dealing="standard",
):
    """The humans all leave after `most_moves` moves, not counting deals.

    `script` says what else happens, such as `{(1, 4): ["stop"], (2, AFTER): ["join Di"]}`, by the
    hand and the count of its moves so far. A takeover is `"takeover 1 Ed"`. Comet is an AI player.
    """
    secret, script = sha256(str(seed).encode()).digest(), dict(script)
    senders = range(0, len(names), 2) if dealing == "standard" else ()
    nonces = [bytes([seat]) * 16 if seat in senders else b"" for seat in range(len(names))]
    state = new_game(read_rules(dict(rules)), len(names), seed_from(secret, nonces), dealing)
    hands, joining = [], []
    while True:
        dealt, entries, result, joined, joining = state, [], None, joining, []
        for moves in count():
            for event in script.pop((state.hand, moves if state.in_hand else AFTER), ()):
                match event.split(" ", 1):
                    case ["stop"]:
                        state = play(state, Stop())
                        entries.append(Stop())
                    case ["join", name]:
                        joining.append(Entrant(name, "human"))
                    case ["takeover", who]:
                        entries.append(Takeover(int(who[0]), Entrant(who[2:], "human")))
            if not (state.in_hand and most_moves):
                break
            before, most_moves = state, most_moves - 1
            entries.append(Played(state.turn, player(state)))
            state = play(state, read_move(entries[-1].move))
            result = None if state.in_hand else hand_result(before, state)
        hands.append(Hand(dealt, tuple(entries), result, tuple(joined)))
        if state.step == "over" or not most_moves:
            break
        for move in [*[Join()] * len(joining), Deal()]:
            state = play(state, move)
    assert not script, "the game never got there"
    entrants = [
        Entrant(name, "normal") if name == "Comet" else Entrant(name, "human", nonce=nonce)
        for name, nonce in zip(names, nonces, strict=True)
    ]
    outcomes = [Outcome(seat.place, len(seat.done), seat.score) for seat in state.seats]
    when = "2026-12-25 09:30 UTC"
    game = Record("ACDEFH", 1, when, secret, tuple(entrants), tuple(hands), tuple(outcomes))
    return _with_leavers(game)


def _with_leavers(game):
    """People have left a seat that is taken over, and a game that is unfinished."""
    taken = set()

    def marked(seat, entrant):
        has_left = entrant.kind == "human" and (seat in taken or not game.is_finished)
        taken.add(seat)
        return replace(entrant, left=has_left)

    hands = []
    for hand in reversed(game.hands):
        entries = [
            Takeover(each.seat, marked(each.seat, each.entrant)) if type(each) is Takeover else each
            for each in reversed(hand.entries)
        ]
        joined = tuple(starmap(marked, hand.new_seats))
        hands.insert(0, replace(hand, entries=tuple(reversed(entries)), joined=joined))
    entrants = tuple(starmap(marked, enumerate(game.entrants)))
    return replace(game, entrants=entrants, hands=tuple(hands))
