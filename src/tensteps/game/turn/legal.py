"""The moves that the seat to move may make, in notation. Each asks the checks that `play` uses."""

from typing import Final

from tensteps.game.cards import DECK, SKIP, WILD
from tensteps.game.finder.search import best_lay
from tensteps.game.groups import Group, Place
from tensteps.game.state import State
from tensteps.game.turn.moves import Choose, Deal, Discard, Hit, Lay, Swap
from tensteps.game.turn.play import may_hit_rivals, open_phases, skip_targets, why_not_draw

_DISCARD: Final = {card: str(Discard(card)) for card in DECK}


def legal_moves(state: State) -> list[str]:
    """Every move but `lay` and, where the phase can be laid, the best way to lay it."""
    groups = lay_in_hand(state)
    return [str(lay_of(groups)), *plain_moves(state)] if groups else plain_moves(state)


def lay_in_hand(state: State) -> tuple[Group, ...] | None:
    seat = state.seat_to_move
    if state.step != "play" or seat.groups or not (phase := state.phase_of(seat)):
        return None
    return best_lay(seat.cards, phase, state.rules.exact_lay)


def lay_of(groups: tuple[Group, ...]) -> Lay:
    return Lay(tuple(group.cards for group in groups))


def plain_moves(state: State) -> list[str]:
    """Every legal move but `lay`."""
    match state.step:
        case "draw":
            return [f"draw {pile}" for pile in ("deck", "discard") if not why_not_draw(state, pile)]
        case "play":
            return _hits(state) + _swaps(state) + _discards(state)
        case "discard":
            return _discards(state)
        case "choose":
            return [str(Choose(number)) for number in open_phases(state)]
        case "deal":
            return [str(Deal())]
        case "over":
            return []


def hittable_groups(state: State) -> dict[Place, Group]:
    """The groups that the seat to move may swap with and, once it is down, add to."""
    owners = range(len(state.seats)) if may_hit_rivals(state) else [state.turn]
    return {
        (owner, index): group
        for owner in owners
        for index, group in enumerate(state.seats[owner].groups)
    }


def _hits(state: State) -> list[str]:
    if not state.seat_to_move.is_down:
        return []
    cards = dict.fromkeys(state.seat_to_move.cards)
    hits = []
    for place, group in hittable_groups(state).items():
        takes = group.low | group.high
        for card in cards:
            if card.mask & takes:
                ends = group.ends_for(card) if card is WILD and group.kind.is_run else [None]
                hits += [str(Hit(card, *place, end)) for end in ends]
    return hits


def _swaps(state: State) -> list[str]:
    if not state.rules.swap:
        return []
    return [
        str(Swap(card, *place))
        for place, group in hittable_groups(state).items()
        for card in dict.fromkeys(state.seat_to_move.cards)
        if group.swapped(card)
    ]


def _discards(state: State) -> list[str]:
    cards = state.seat_to_move.cards
    moves = [_DISCARD[card] for card in dict.fromkeys(cards) if card is not SKIP]
    if SKIP in cards:
        aimed = state.rules.skip == "chosen" and len(cards) > 1
        targets = sorted(skip_targets(state)) if aimed else []
        moves += [str(Discard(SKIP, target)) for target in targets] or [_DISCARD[SKIP]]
    return moves
