"""Whom each Skip of a hand fell on. The log says only what was played, which may name no seat."""

from typing import Final

from msgspec import Struct

from tensteps.game.cards import SKIP
from tensteps.game.state import Played, State
from tensteps.game.turn.moves import Discard, read_move

_THROWN_SKIP: Final = str(Discard(SKIP))


class MissedTurn(Struct, frozen=True):
    """`entry` is the Skip's index in the hand's log, or null for one turned up at the deal."""

    entry: int | None
    seat: int


def throws_skip(played: Played) -> bool:
    return played.move.startswith(_THROWN_SKIP)


def missed_turns(state: State) -> list[MissedTurn]:
    at_deal = _skipped_at_deal(state)
    found = [] if at_deal is None else [MissedTurn(None, at_deal)]
    to_miss: list[int] = []
    # A Skip that ends the hand takes nobody's turn.
    for entry, played in enumerate(state.log if state.in_hand else state.log[:-1]):
        if throws_skip(played) and (target := _target(state, played, to_miss)) is not None:
            found.append(MissedTurn(entry, target))
            to_miss.append(target)
        if to_miss and played.move.startswith("discard"):
            for seat in _dealt_in_after(state, played.seat):
                if seat not in to_miss:
                    break
                to_miss.remove(seat)  # The turn has passed over it.
    return found


def _target(state: State, played: Played, to_miss: list[int]) -> int | None:
    move = read_move(played.move)
    if isinstance(move, Discard) and move.target is not None:
        return move.target
    others = _dealt_in_after(state, played.seat)[:-1]
    return next((seat for seat in others if seat not in to_miss), None)


def _skipped_at_deal(state: State) -> int | None:
    """A Skip that was turned up is nobody's move. It shows in who played first."""
    if not (state.log or state.in_hand):
        return None
    opener = _dealt_in_after(state, state.dealer)[0]
    if opener == (state.log[0].seat if state.log else state.turn):
        return None
    # A game may also start from a position, with any seat to move. A Skip would be the first
    # discard, since nobody can take it, unless the discards have since become the deck.
    thrown = sum(played.move.startswith("discard") for played in state.log)
    taken = sum(played.card is not None for played in state.log)
    was_reshuffled = len(state.discards) < thrown - taken
    return opener if was_reshuffled or state.discards[:1] == (SKIP,) else None


def _dealt_in_after(state: State, index: int) -> list[int]:
    """The seats in this hand, in the order of play, ending with `index`. Some may have places."""
    around = (*range(index + 1, len(state.seats)), *range(index + 1))
    return [at for at in around if state.seats[at].cards or state.seats[at].groups]
