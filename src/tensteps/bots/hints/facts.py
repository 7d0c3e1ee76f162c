"""What a hint may state: only what the player could count from the view."""

from collections import Counter
from dataclasses import replace
from typing import Final

from tensteps.bots.history import histories, unseen
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import nearest_by_swaps, swap_of
from tensteps.game.cards import DECK, NORMAL, WILD, Card, Cards
from tensteps.game.groups import Group
from tensteps.game.kinds import KINDS, Slot, patterns
from tensteps.game.scoring import is_stuck

_WIDEST_FIRST: Final = ("parity", "colour", "set", "colour-parity", "colour-run")


def helpful_faces(obs: Observation, cards: Cards) -> list[Card]:
    """Those that would bring the phase nearer or, once it is down, be shed. Swaps count."""
    if obs.is_down:
        sheds = obs.sheds(obs.seat)
        return [card for card in (*NORMAL, WILD) if card.mask & sheds]
    obs = replace(obs, cards=cards)
    short = nearest_by_swaps(obs).short
    return [card for card in (*NORMAL, WILD) if nearest_by_swaps(obs.holding(card)).short < short]


def count_unseen(obs: Observation, faces: list[Card]) -> int:
    left = unseen(obs)
    return sum(left[card] for card in faces)


def covering_slots(faces: list[Card]) -> list[Slot]:
    """A few slots that hold just these normal faces: for R6 B6 G6 Y6 B7, "a 6" and "a blue 7"."""
    wanted = uncovered = sum(card.mask for card in faces if card.is_normal)
    slots = []
    for kind in _WIDEST_FIRST:
        for slot in (pattern.mask for pattern in patterns(KINDS[kind], 1)):
            # The slot has a face that is not yet covered, and no face that is not wanted.
            if slot & uncovered and slot & wanted == slot:
                slots.append(slot)
                uncovered &= ~slot
    return slots


def group_that_takes(obs: Observation, card: Card) -> Group | None:
    return next(
        (group for group in obs.hittable_groups(obs.seat).values() if group.ends_for(card)), None
    )


def group_that_swaps(obs: Observation, card: Card) -> Group | None:
    """One that would give a wild for the card."""
    swap = swap_of(card, obs.hittable_groups(obs.seat)) if obs.rules.swap else None
    return obs.table[swap.seat, swap.group] if swap else None


def has_no_place(obs: Observation, card: Card) -> bool:
    return not group_that_takes(obs, card) and not group_that_swaps(obs, card)


def points_for(obs: Observation, card: Card) -> int:
    """What the card costs if it is left in the hand. A playoff is for no points."""
    return 0 if obs.view["playoff"] else obs.rules.cost(card)


def discard_calls_off_the_hand(obs: Observation) -> bool:
    down = [bool(seat["groups"]) for seat in obs.view["seats"] if seat["place"] is None]
    groups = obs.table.values()
    loose = Counter(DECK) - Counter(card for group in groups for card in group.cards)
    return is_stuck(obs.rules, obs.view["turns"] + 1, down, groups, loose)


def next_player_threw_number(obs: Observation, card: Card) -> bool:
    """False while every rival is to miss a turn, when nobody is the next player."""
    thrown = {each.number for each in histories(obs)[obs.next_seat].thrown}
    plays_next = not obs.view["seats"][obs.next_seat]["skipped"]
    return card.is_normal and card.number in thrown and plays_next
