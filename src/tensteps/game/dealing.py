"""Starting a game, a hand and a turn, drawing from the deck, and seating a latecomer."""

from typing import Final

from msgspec.structs import replace

from tensteps.game.cards import DECK, SKIP, Card, Cards
from tensteps.game.errors import IllegalMove
from tensteps.game.messages.message import Message
from tensteps.game.rules import PLAYERS, Rules, check_seat_count
from tensteps.game.shuffle import below, shuffled, stream
from tensteps.game.state import Dealing, Seat, State

HAND_SIZE: Final = 10
MATCHED_SEATS: Final = 2  # One for each end of the deck.


def new_game(rules: Rules, players: int, seed: bytes, dealing: Dealing = "standard") -> State:
    check_seat_count(rules, players)
    if dealing == "matched" and players != MATCHED_SEATS:
        raise ValueError(f"a matched deal is for {MATCHED_SEATS} seats, not {players}")
    dealer = below(players, stream(seed, hand=0, turns=0))
    return deal(replace(before_first_deal(rules, players, dealer, seed), dealing=dealing))


def before_first_deal(rules: Rules, players: int, dealer: int, seed: bytes) -> State:
    seats = tuple(_new_seat(rules, rules.head_start_of(seat)) for seat in range(players))
    return State(rules, seed, seats, dealer, turn=dealer, step="deal", hand=0)


def join(state: State) -> State:
    """A new last seat, level with whoever is furthest behind in phases, and in points."""
    most = MATCHED_SEATS if state.dealing == "matched" else max(PLAYERS)
    if len(state.seats) == most:
        raise IllegalMove("table-full", Message("move-join-table-full", most=most))
    playing = [seat for seat in state.seats if seat.is_playing]
    done, score = min(len(seat.done) for seat in playing), max(seat.score for seat in playing)
    return replace(state, seats=(*state.seats, _new_seat(state.rules, done, score)))


def _new_seat(rules: Rules, done: int, score: int = 0) -> Seat:
    phase = done + 1 if rules.order == "fixed" else None
    return Seat(phase=phase, done=tuple(range(1, done + 1)), score=score)


def deal(state: State) -> State:
    """Ten cards at a time, starting left of the dealer; then one is turned up."""
    hand, dealer = state.hand + 1, state.turn
    deck = shuffled(DECK, stream(state.seed, hand, turns=0))
    seats = [replace(seat, cards=(), groups=(), skipped=False) for seat in state.seats]
    order = [*state.left_of(dealer), dealer]
    for index in order:
        seats[index] = replace(seats[index], cards=deck[:HAND_SIZE])
        deck = deck[HAND_SIZE:]
    if deck[0] is SKIP:
        seats[order[0]] = replace(seats[order[0]], skipped=True)
    dealt = replace(state, seats=tuple(seats), deck=deck[1:], discards=deck[:1])
    return next_turn(replace(dealt, hand=hand, turns=0, dealer=dealer, log=()))


def take_from(deck: Cards, state: State) -> tuple[Card, Cards]:
    """The card that the seat to move draws from this deck, and the rest of the deck."""
    if state.dealing == "matched" and state.turn == 1:
        return deck[-1], deck[:-1]
    return deck[0], deck[1:]


def next_turn(state: State) -> State:
    """Pass the turn left, over seats that have finished, and over those that must miss it."""
    turn = state.turn
    while True:
        turn = (turn + 1) % len(state.seats)
        seat = state.seats[turn]
        if seat.skipped:
            state = state.with_seat(turn, skipped=False)
        elif seat.is_playing:
            return replace(state, turn=turn, step="choose" if seat.phase is None else "draw")
