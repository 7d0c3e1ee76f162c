"""The normal player: it builds its phase soundly, and neither counts cards nor reads rivals."""

from collections import Counter

from tensteps.bots.observation import Place, Sight
from tensteps.game.cards import SKIP, WILD, Card, mask_of
from tensteps.game.finder.search import best_lay, fill, missing, nearest_plan
from tensteps.game.groups import Group
from tensteps.game.turn.legal import lay_of
from tensteps.game.turn.moves import Choose, Discard, Draw, Hit, Move


def move(sight: Sight) -> Move:
    step = sight.view["step"]
    if step == "choose":
        return Choose(
            min(sight.open_phases, key=lambda n: missing(sight.cards, sight.rules.phase(n)))
        )
    if step == "draw":
        return Draw("discard" if wants_offer(sight) or not sight.can_draw_deck else "deck")
    found = put_down(sight, sight.reach(sight.seat)) if step == "play" else None
    return found or throw(sight, worst_card(sight))


def wants_offer(sight: Sight) -> bool:
    if not (offer := sight.offer):
        return False
    if sight.is_down:
        return bool(offer.mask & sight.takes(sight.seat))
    before = missing(sight.cards, sight.phase)
    return offer is WILD or missing((*sight.cards, offer), sight.phase) < before


def put_down(sight: Sight, table: dict[Place, Group]) -> Move | None:
    """A lay or a hit, if there is one. Wilds go last, since they fit anywhere."""
    if not sight.is_down:
        groups = sight.may_lay and best_lay(sight.cards, sight.phase, sight.rules.exact_lay)
        return lay_of(groups) if groups else None
    for card in sorted(sight.cards, key=lambda card: card is WILD):
        for place, group in table.items():
            if group.ends_for(card):
                return Hit(card, *place)
    return None


def spare_cards(sight: Sight) -> list[Card]:
    """The cards that the nearest way to make the phase has no use for."""
    spare = Counter(sight.cards)
    if not sight.is_down:
        plan = nearest_plan(sight.cards, sight.phase)[1]
        for row in fill(mask_of(sight.cards), sight.phase, plan, exact=True):
            spare.subtract(row)
    return list(spare.elements())


def worst_card(sight: Sight) -> Card:
    spare, takes = spare_cards(sight), sight.takes(sight.seat)
    if not sight.is_down:
        plan = nearest_plan(sight.cards, sight.phase)[1]
        for need, pattern in zip(sight.phase, plan, strict=True):
            takes |= 0 if need.kind.is_run else pattern.mask
    return max(
        sight.cards,
        key=lambda card: (
            card is not WILD,
            card in spare,
            card is SKIP,
            not card.mask & takes,
            card.number,
        ),
    )


def throw(sight: Sight, card: Card) -> Discard:
    """A Skip is aimed at the rival with the fewest cards, then the most phases done."""
    seats = sight.view["seats"]
    targets = sight.skip_targets if card is SKIP else []
    return Discard(
        card,
        min(targets, key=lambda at: (seats[at]["cards"], -len(seats[at]["done"])), default=None),
    )
