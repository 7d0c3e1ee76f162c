"""The normal player: it builds its phase soundly, and neither counts cards nor reads rivals."""

from collections import Counter

from tensteps.bots.observation import Observation
from tensteps.bots.swaps import nearest_by_swaps, swaps_in_hand
from tensteps.game.cards import SKIP, WILD, Card, mask_of
from tensteps.game.finder.search import best_lay, fill, missing, nearest_plan
from tensteps.game.groups import Group, Place
from tensteps.game.turn.legal import lay_of
from tensteps.game.turn.moves import Choose, Discard, Draw, Hit, Move, Swap


def move(obs: Observation) -> Move:
    step = obs.view["step"]
    if step == "choose":
        return Choose(min(obs.open_phases, key=lambda n: missing(obs.cards, obs.rules.phase(n))))
    if step == "draw":
        return Draw("discard" if wants_top_discard(obs) or not obs.can_draw_deck else "deck")
    found = (put_down(obs, obs.hittable_groups(obs.seat)) or swap(obs)) if step == "play" else None
    return found or throw(obs, worst_card(obs))


def wants_top_discard(obs: Observation) -> bool:
    if not (top_discard := obs.top_discard):
        return False
    if obs.is_down:
        return bool(top_discard.mask & obs.sheds(obs.seat))
    before = nearest_by_swaps(obs).short
    return top_discard is WILD or nearest_by_swaps(obs.holding(top_discard)).short < before


def put_down(obs: Observation, table: dict[Place, Group]) -> Move | None:
    """A lay or a hit, if there is one. Wilds go last, since they fit anywhere."""
    if not obs.is_down:
        groups = obs.may_lay and best_lay(obs.cards, obs.phase, obs.rules.exact_lay)
        return lay_of(groups) if groups else None
    for card in sorted(obs.cards, key=lambda card: card is WILD):
        for place, group in table.items():
            if group.ends_for(card):
                return Hit(card, *place)
    return None


def swap(obs: Observation) -> Swap | None:
    """With nothing to put down: a swap for a wild that the phase lacks, or that can be added."""
    if not obs.is_down:
        return next(iter(nearest_by_swaps(obs).swaps), None)
    has_use = len(obs.cards) > 1 and obs.takes(obs.seat)  # The last card is simply discarded.
    return next(iter(swaps_in_hand(obs)), None) if has_use else None


def spare_cards(obs: Observation) -> list[Card]:
    """The cards that the nearest way to make the phase has no use for."""
    spare = Counter(obs.cards)
    if not obs.is_down:
        plan = nearest_plan(obs.cards, obs.phase)[1]
        for row in fill(mask_of(obs.cards), obs.phase, plan, exact=True):
            spare.subtract(row)
    return list(spare.elements())


def worst_card(obs: Observation) -> Card:
    spare, takes = spare_cards(obs), obs.sheds(obs.seat)
    if not obs.is_down:
        plan = nearest_plan(obs.cards, obs.phase)[1]
        for need, pattern in zip(obs.phase, plan, strict=True):
            takes |= 0 if need.kind.is_run else pattern.mask
    return max(
        obs.cards,
        key=lambda card: (
            card is not WILD,
            card in spare,
            card is SKIP,
            not card.mask & takes,
            card.number,
        ),
    )


def throw(obs: Observation, card: Card) -> Discard:
    """A Skip is aimed at the rival with the fewest cards, then the most phases done."""
    seats = obs.view["seats"]
    targets = obs.skip_targets if card is SKIP else []
    return Discard(
        card,
        min(targets, key=lambda at: (seats[at]["cards"], -len(seats[at]["done"])), default=None),
    )
