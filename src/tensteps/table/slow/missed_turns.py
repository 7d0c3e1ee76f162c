"""Turns that run out of time. The AI plays each one, and stands in only after several in a row."""

from typing import Final

from tensteps.game.state import State
from tensteps.table.model import LogPlace, Table

MISSED_BEFORE_COVER: Final = 3


def after_own_move(table: Table, seat: int, state: State, ends_turn: bool) -> Table:
    """`state` is the game after the move."""
    table = table.with_owner_back(seat)
    if ends_turn:
        return table.with_chair(seat, last_turn=LogPlace(state.hand, len(state.log)), own_moves=())
    # Only the last two hands have a log to tell of.
    earlier = (place for place in table.chairs[seat].own_moves if place.hand >= state.hand - 1)
    made = LogPlace(state.hand, len(table.in_play.log))
    return table.with_chair(seat, own_moves=(*earlier, made))


def after_ai_move(table: Table, seat: int, ends_turn: bool) -> Table:
    chair = table.chairs[seat]
    if chair.is_played_by_ai or not ends_turn:
        return table
    missed = chair.missed + 1
    return table.with_chair(seat, missed=missed, covered=missed >= MISSED_BEFORE_COVER)
