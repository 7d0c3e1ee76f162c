"""Swapping a card for a laid wild: where it goes, and which swaps bring a phase nearer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Card
from tensteps.game.finder.search import missing
from tensteps.game.finder.swapping import exchanged
from tensteps.game.groups import Group, Place
from tensteps.game.turn.moves import Swap


class Swapped(NamedTuple):
    swaps: tuple[Swap, ...]
    obs: Observation  # The hand and the table after them.
    short: int  # The cards that the phase then lacks.


def swap_of(card: Card, table: Mapping[Place, Group]) -> Swap | None:
    """The card takes the wild that fewest others could, and one in a run before one in a set."""
    fitting = [
        (slot.bit_count(), not group.kind.is_run, place)
        for place, group in table.items()
        if card.is_normal and WILD in group.cards
        for slot in group.wild_slots
        if slot & card.mask
    ]
    return Swap(card, *min(fitting)[-1]) if fitting else None


def swaps_in_hand(obs: Observation) -> list[Swap]:
    """One for each card that the rules let this seat swap, the costliest first."""
    if not (swappable := obs.swappable(obs.seat)):
        return []
    table = obs.hittable_groups(obs.seat)
    cards = [card for card in dict.fromkeys(obs.cards) if card.bit & swappable]
    cards.sort(key=lambda card: -card.number)
    return [swap for card in cards if (swap := swap_of(card, table))]


def after_swap(obs: Observation, swap: Swap) -> Observation:
    cards, table = exchanged(obs.cards, obs.table, swap)
    return replace(obs, cards=cards, table=table)


def swaps_before_laying(obs: Observation) -> Iterator[Swapped]:
    """The hand as it is, and then after each further swap, until it holds the phase."""
    now: Swapped | None = Swapped((), obs, missing(obs.cards, obs.phase))
    while now:
        yield now
        now = _after_best_swap(now) if now.short else None


def _after_best_swap(now: Swapped) -> Swapped | None:
    """None if every swap would set the phase back, as giving up a group's only normal card does."""
    harmless = None
    for swap in swaps_in_hand(now.obs):
        obs = after_swap(now.obs, swap)
        then = Swapped((*now.swaps, swap), obs, missing(obs.cards, obs.phase))
        if then.short < now.short:
            return then  # One wild fills only one gap, so no other swap does better.
        if then.short == now.short:
            harmless = harmless or then
    return harmless


def nearest_by_swaps(obs: Observation) -> Swapped:
    """The fewest swaps that bring the phase as near as swaps can. There may be none."""
    return min(swaps_before_laying(obs), key=lambda each: each.short)
