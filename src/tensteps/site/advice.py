"""Questions about a player's own hand. They change nothing."""

from collections import Counter

from tensteps.bots.hints import Hint
from tensteps.game.cards import card_named
from tensteps.game.errors import IllegalMove, InvalidCard
from tensteps.game.groups import Group
from tensteps.game.messages.message import Message
from tensteps.game.turn.laying import groups_from, split
from tensteps.game.turn.moves import Lay, read_move
from tensteps.site.runtime.ai_moves import AiMoves
from tensteps.table.model import Table
from tensteps.table.refusals import Forbidden, NotNow


def arrange(table: Table, seat: int, names: list[str]) -> tuple[Group, ...]:
    """The seat's phase, made of just these cards."""
    state = table.in_play
    mine = state.seats[seat]
    if mine.is_down:
        raise IllegalMove("already-down", Message("refused-arrange-when-down"))
    if not state.in_hand or not (phase := state.phase_of(mine)):
        raise IllegalMove("wrong-step", Message("refused-arrange-no-phase"))
    try:
        cards = tuple(map(card_named, names))
    except InvalidCard as error:
        raise IllegalMove("bad-move", error.said) from None
    if Counter(cards) - Counter(mine.cards):
        raise IllegalMove("not-in-hand", Message("refused-arrange-not-in-hand"))
    return split(cards, phase, state.rules.exact_lay)


async def hint(table: Table, player: str, ai_moves: AiMoves, simple: bool) -> Hint:
    seat, state = table.own_seat(player), table.in_play
    if not table.allows_hints(seat):
        raise Forbidden("no-hints", Message("refused-no-hints"))
    if seat != state.turn or not state.in_hand:
        raise NotNow("not-your-turn", Message("refused-hint-out-of-turn"))
    return await ai_moves.hint(state, simple)


def laid_by(table: Table, hint: Hint) -> tuple[Group, ...] | None:
    """The groups as they will lie, if the hint is to lay."""
    state, move = table.in_play, read_move(hint.move)
    if isinstance(move, Lay) and (phase := state.phase_of(state.seat_to_move)):
        return groups_from(move.groups, phase, state.rules.exact_lay)
    return None
