"""Once the phase is down or in the hand: the ways to end the turn, and the features of each."""

from math import log
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.hand_value import laying_finishes
from tensteps.bots.expert.model import Features
from tensteps.bots.expert.placements import (
    Placement,
    best_placements,
    beyond_runs,
    with_spare_wilds_hit,
)
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import after_swap, swaps_in_hand
from tensteps.game.cards import SKIP, WILD, Card, Cards, Mask, without
from tensteps.game.groups import swapped_into
from tensteps.game.turn.moves import Hit, Lay, Move, Swap

# After this many turns a seat, the phase is laid at once: the hand may be called off.
LAY_BY_TURN: Final = 20


class TurnEnding(NamedTuple):
    moves: tuple[Move, ...]  # What comes before the discard.
    throw: Card
    placement: (
        Placement  # What is put on the table: now or, if there are fewer moves, on a later turn.
    )
    waits: bool = False  # The phase stays in the hand: its wilds can move, and nobody can hit it.


def placement_that_goes_out(obs: Observation, found: list[Placement]) -> Placement | None:
    """One that leaves at most the card to discard."""
    if not _may_hit(obs):
        return None
    spent = (with_spare_wilds_hit(placement)[0] for placement in found if placement.stuck <= 1)
    return next((placement for placement in spent if len(placement.cards) <= 1), None)


def swaps_for_a_lay_that_goes_out(obs: Observation) -> tuple[Swap, ...]:
    """With more wilds than the phase needs, it may be laid another way, which leaves no cards."""
    swaps: tuple[Swap, ...] = ()
    while not obs.is_down and _may_hit(obs) and (possible := swaps_in_hand(obs)):
        swaps, obs = (*swaps, possible[0]), after_swap(obs, possible[0])
        if placement_that_goes_out(obs, best_placements(obs)):
            return swaps
    return ()


def turn_endings(obs: Observation, found: list[Placement]) -> list[TurnEnding]:
    best = [placement for placement in found if placement.stuck == found[0].stuck]
    if not _may_hit(obs):
        return [ending for placement in best for ending in _without_hits(obs, placement)]
    spent = [
        each
        for placement in best[:3]
        if WILD in placement.cards
        for each in with_spare_wilds_hit(placement)
    ]
    options = [
        TurnEnding(placement.moves, card, placement)
        for placement in best + spent
        for card in _discardable(placement.cards)
    ]
    if _may_wait(obs):
        options += [
            TurnEnding((), card, best[0], waits=True) for card in _discardable(best[0].cards)
        ]
    return options


def _may_hit(obs: Observation) -> bool:
    return obs.view["step"] != "discard" and (obs.is_down or not obs.rules.exact_lay)


def _may_wait(obs: Observation) -> bool:
    early = obs.view["turns"] < LAY_BY_TURN * (len(obs.rivals) + 1)
    # A last phase is held back only from a rival that could finish too, with fewer points.
    ahead = (rival for rival in obs.rivals if obs.view["seats"][rival]["score"] < obs.me["score"])
    is_raced = any(laying_finishes(obs, rival) for rival in ahead)
    return not obs.is_down and early and (is_raced or not laying_finishes(obs, obs.seat))


def _without_hits(obs: Observation, placement: Placement) -> list[TurnEnding]:
    lay = tuple(move for move in placement.moves if isinstance(move, Lay))
    cards = obs.cards
    for card in (card for move in lay for group in move.groups for card in group):
        cards = without(cards, card)
    throws = placement.cards
    if not placement.stuck:
        # Everything will fit next turn, so any card may go that no other one rests on.
        throws, placement = _outermost_hits(placement) or cards, placement._replace(cards=cards)
    return [TurnEnding(lay, card, placement) for card in _discardable(throws) or [WILD]]


def _outermost_hits(placement: Placement) -> Cards:
    """The last normal card that is added to each group."""
    hits = (move for move in placement.moves if isinstance(move, Hit) and move.card.is_normal)
    return tuple({(hit.seat, hit.group): hit.card for hit in hits}.values())


def _discardable(cards: Cards) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if card is not WILD] or list(cards[:1])


def kept_features(obs: Observation, estimates: Estimates, options: list[TurnEnding]) -> Features:
    rows = [_kept_features(obs, estimates, ending) for ending in options]
    return {name: np.array([row[name] for row in rows], float) for name in rows[0]}


def _kept_features(obs: Observation, estimates: Estimates, ending: TurnEnding) -> dict[str, float]:
    placement, rates, danger = ending.placement, estimates.rates, estimates.danger
    kept = without(placement.cards, ending.throw) if placement.cards else ()
    normal = [card for card in dict.fromkeys(kept) if card.is_normal]
    held, wild_rate = sum(card.mask for card in normal), rates[FACE_INDEX[WILD]] + 0.01

    def chained(steps: int) -> float:
        """The chance of a card that leads a run towards one that is kept."""
        links = (near for near, far in beyond_runs(placement.table.values(), steps) if far & held)
        return float(sum(mask_vector(near) @ rates + wild_rate for near in links))

    useful = mask_vector(_useful(obs, ending))
    shown = mask_vector(obs.sheds(obs.seat) if ending.waits else _sheds(obs, placement))
    in_hand = without(obs.cards, ending.throw) if ending.waits else kept
    helped = useful @ rates + wild_rate
    laid = placement.table.values() if obs.rules.swap and not ending.waits else ()
    return {
        "help": log(helped),
        "chance of help from the deck": useful @ estimates.drawn,
        "cards one step from a run": chained(1),
        "cards two steps from a run": chained(2),
        "cards that rivals will take": mask_vector(held) @ estimates.will_take,
        "numbers kept": len({card.number for card in normal}),
        "wilds kept": kept.count(WILD),
        "points kept": sum(map(obs.rules.cost, in_hand)) / 25,
        "points at risk": sum(map(obs.rules.cost, in_hand)) / 25 * danger,
        "room left for rivals": shown @ estimates.drawn,
        "rivals' cards that fit": shown @ estimates.held / len(estimates.by_rival),
        "waits": ending.waits,
        "waits while a rival may go out": ending.waits * danger,
        "cards kept": len(kept),
        "Skips kept": kept.count(SKIP),
        "cards that the next seat wants": mask_vector(held)
        @ estimates.by_rival[obs.next_seat].wants,
        "chance to go out next turn": helped * (len(kept) - kept.count(WILD) <= 1),
        "wilds open to swaps": sum(group.cards.count(WILD) for group in laid),
    }


def _sheds(obs: Observation, placement: Placement) -> Mask:
    """The cards that the groups would then take, by a hit or a swap."""
    return placement.takes | (swapped_into(placement.table.values()) if obs.rules.swap else 0)


def _useful(obs: Observation, ending: TurnEnding) -> Mask:
    """The normal cards that would let one more card be shed."""
    placement = ending.placement
    wanted = _sheds(obs, placement)
    if WILD in placement.cards:
        for _, beyond in beyond_runs(placement.table.values(), 1):
            wanted |= beyond
    for (owner, _), group in placement.table.items():
        if ending.waits and owner == obs.seat:
            for card, place in zip(group.cards, group.slots, strict=True):
                wanted |= place if card is WILD else 0
    return wanted
