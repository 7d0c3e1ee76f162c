"""Paired rollouts: two moves, each played out on the same guesses at the hidden cards."""

from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from bench.bots.simulator import PackedModel, ffi, lib, table_of
from tensteps.bots import levels
from tensteps.bots.expert.card_vectors import FACE_INDEX, FACES, Array, counts
from tensteps.bots.expert.hand_value import POINTS_A_PHASE
from tensteps.bots.expert.model import load
from tensteps.bots.history import histories, unseen
from tensteps.bots.observation import Observation, read_view
from tensteps.game.state import State
from tensteps.game.turn.moves import Discard, Draw, Move, read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of

Policy = Literal["expert", "normal"]
STYLES = {"expert": lib.BEST, "normal": lib.SIMPLE_KEEPER}


class Gain(NamedTuple):
    mean: float  # In phases.
    error: float  # Its standard error.


def gain(state: State, better: str, played: str, policy: Policy, most: int, seed: int) -> Gain:
    """What the first move gains over the second. It stops early once the sign is beyond doubt."""
    obs, random = _seen_by(state, state.turn), np.random.default_rng(seed)
    starts = [_Start(state, read_move(move), policy) for move in (better, played)]
    gains: list[float] = []
    while len(gains) < most:
        for guess in _guesses(obs, random, count=200):
            gains.append(starts[0].played_out(guess) - starts[1].played_out(guess))
        found = Gain(float(np.mean(gains)), float(np.std(gains) / len(gains) ** 0.5))
        if abs(found.mean) >= 3.5 * found.error:
            break
    return found


class _Guess(NamedTuple):
    hands: dict[int, list[int]]  # For each rival, how many of each face.
    piles: list[list[int]]  # The simulator gives each seat its own share of the deck.
    random_state: int


def _guesses(obs: Observation, random: np.random.Generator, count: int):
    """Rivals keep what they took in the open. Every order of the unseen cards is as likely."""
    hidden = np.array([FACE_INDEX[card] for card in unseen(obs).elements()])
    seen, seats = histories(obs), obs.view["seats"]
    known = {rival: counts(seen[rival].holds).astype(int) for rival in obs.rivals}
    for _ in range(count):
        cards, hands = random.permutation(hidden), {}
        for rival in obs.rivals:
            size = seats[rival]["cards"] - len(seen[rival].holds)
            hands[rival] = (known[rival] + np.bincount(cards[:size], minlength=len(FACES))).tolist()
            cards = cards[size:]
        piles = [cards[(at - obs.seat) % len(seats) :: len(seats)] for at in range(len(seats))]
        yield _Guess(hands, [pile.tolist() for pile in piles], int(random.integers(1, 2**63)))


class _Start:
    """The simulator's table after a move, and after the rest of its turn if that is known."""

    def __init__(self, state: State, move: Move, policy: Policy) -> None:
        self.seat, self.rules = state.turn, state.rules
        self.draws = move == Draw("deck")
        then = play(state, move)
        while then.in_hand and not self.draws and not isinstance(move, Discard):
            state, move = then, levels.move(policy, _seen_by(then, self.seat))
            then = play(state, move)
        self.is_out = not then.in_hand
        obs = _seen_by(state if self.is_out else then, self.seat)
        self.table = table_of(obs, _model(), STYLES[policy])
        self.table.turn = then.turn
        me = self.table.seat[self.seat]
        if self.is_out:
            me.cards[0 : len(FACES)], me.groups = [0] * len(FACES), 1
        if self.draws:  # The card that was really drawn is one of the hidden ones.
            me.cards[FACE_INDEX[then.seats[self.seat].cards[-1]]] -= 1
        self.costs: Array = np.array([self.rules.cost(card) for card in FACES])
        self.scratch = ffi.new("Table *")

    def played_out(self, guess: _Guess) -> float:
        """To the end of the hand: the seat's phase and points, against its average rival's."""
        table = self.scratch
        table[0] = self.table[0]
        table.random_state = guess.random_state
        for rival, hand in guess.hands.items():
            table.seat[rival].cards[0 : len(FACES)] = hand
        for at, pile in enumerate(guess.piles):
            table.seat[at].pile[0 : len(pile)], table.seat[at].draws = pile, len(pile)
        if self.draws:
            me = table.seat[self.seat]
            me.draws -= 1
            me.cards[me.pile[me.draws]] += 1
        if not self.is_out:
            lib.play_on(table, self.draws, -1)
        mine, *theirs = (self._result(table.seat[at]) for at in (self.seat, *guess.hands))
        return mine - sum(theirs) / len(theirs)

    def _result(self, seat) -> float:
        points = self.costs @ np.frombuffer(ffi.buffer(seat.cards), "i1", len(FACES))
        return bool(seat.groups) - float(points) / POINTS_A_PHASE


def _seen_by(state: State, seat: int) -> Observation:
    return read_view(view_of(state, seat))


@cache
def _model() -> PackedModel:
    return PackedModel(load())
