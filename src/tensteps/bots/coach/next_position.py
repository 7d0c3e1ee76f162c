"""What a seat would see after a move of its own. It is worked out from its view, not the game."""

from dataclasses import replace

from tensteps.bots.observation import Observation
from tensteps.bots.swaps import after_swap
from tensteps.game.cards import Card, without
from tensteps.game.state import Seat
from tensteps.game.turn.laying import groups_from
from tensteps.game.turn.moves import Hit, Lay, Swap
from tensteps.game.view import seat_view


def after(obs: Observation, move: Lay | Hit | Swap) -> Observation:
    """The move must be legal."""
    if isinstance(move, Swap):
        return after_swap(obs, move)
    if isinstance(move, Lay):
        return _after_lay(obs, move)
    place = move.seat, move.group
    group = obs.table[place].extended(move.card, move.end) or obs.table[place]
    return replace(obs, cards=without(obs.cards, move.card), table=obs.table | {place: group})


def _after_lay(obs: Observation, lay: Lay) -> Observation:
    cards, groups = obs.cards, groups_from(lay.groups, obs.phase, obs.rules.exact_lay)
    for card in (card for group in groups for card in group.cards):
        cards = without(cards, card)
    seats = list(obs.view["seats"])
    seats[obs.seat] = obs.me | {"groups": seat_view(Seat(groups=groups))["groups"]}
    view = obs.view | {"seats": seats, "step": "discard" if obs.rules.exact_lay else "play"}
    table = obs.table | {(obs.seat, index): group for index, group in enumerate(groups)}
    return replace(obs, view=view, cards=cards, table=table)


def after_discard(obs: Observation, card: Card) -> Observation:
    """At the start of its next turn, if the table stays as it is."""
    return replace(obs, view=obs.view | {"step": "draw"}, cards=without(obs.cards, card))
