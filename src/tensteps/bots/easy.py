"""The easy player: the normal one, with a beginner's lapses.

It overlooks useful discards and places on rivals' groups, and throws spare cards without a thought.
It never throws a wild, breaks up the phase it is building or forgets to lay.
"""

from random import Random
from typing import Final

from tensteps.bots import normal
from tensteps.bots.observation import Place, Sight
from tensteps.game.cards import SKIP, WILD
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group, taken_by
from tensteps.game.turn.moves import Choose, Discard, Draw, Move

OVERLOOKS_DISCARD: Final = 0.6
OVERLOOKS_LAST_CARD: Final = 0.35  # The one card that its phase lacks is harder to miss.
OVERLOOKS_RIVALS_GROUPS: Final = 0.55


def move(sight: Sight, seed: int) -> Move:
    view = sight.view
    if view["step"] == "choose":
        return Choose(sight.open_phases[0])
    # The same luck all through a turn, so that what is overlooked stays so until it ends.
    luck = Random(f"{seed} {view['hand']} {view['turns']} {sight.seat}")
    overlooks = luck.random() < OVERLOOKS_RIVALS_GROUPS
    noticed = sight.own_groups if overlooks else sight.reach(sight.seat)
    if view["step"] == "draw":
        return Draw("discard" if _takes_offer(sight, noticed, luck) else "deck")
    if WILD in sight.cards and not taken_by(noticed.values()):
        noticed = sight.reach(sight.seat)  # A wild sends anyone looking for a place.
    found = normal.put_down(sight, noticed) if view["step"] == "play" else None
    return found or _throw(sight, luck)


def _takes_offer(sight: Sight, noticed: dict[Place, Group], luck: Random) -> bool:
    if not sight.offer or not sight.can_draw_deck:
        return bool(sight.offer)
    if sight.is_down:
        return bool(sight.offer.mask & taken_by(noticed.values()))
    is_awaited = missing(sight.cards, sight.phase) == 1
    overlooks = luck.random() < (OVERLOOKS_LAST_CARD if is_awaited else OVERLOOKS_DISCARD)
    return sight.offer is WILD or (normal.wants_offer(sight) and not overlooks)


def _throw(sight: Sight, luck: Random) -> Discard:
    spare = [card for card in normal.spare_cards(sight) if card is not WILD]
    card = luck.choice(spare) if spare else normal.worst_card(sight)
    targets = sight.skip_targets if card is SKIP else []
    return Discard(card, luck.choice(targets) if targets else None)
